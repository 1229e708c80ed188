#pragma once

#include "model/transfers.h"
#include "ui/commands/commands.h"
#include "ui/play/message_line.h"

namespace wordle {

/// Looking back on games, and exporting, importing and clearing them.
class HistoryCommands : public Commands
{
    Q_OBJECT
public:
    HistoryCommands(History &history, Recorder &recorder, Transfers &transfers, const WordleModel &model,
                    const Clock &clock, MessageLine &message, const Look &look, QWidget *window);

    QAction *statistics;
    QAction *browse;
    QAction *exportAll;
    QAction *importAll;
    QAction *clearAll;

    /// Whether the window may close now. It makes a last try to write any games that are waiting.
    [[nodiscard]] bool mayClose();

signals:
    void resumeWanted(const wordle::GameRecord &record);
    void reviewWanted(const wordle::GameRecord &record);
    /// The game on the board went with the rest.
    void boardCleared();

private:
    void chooseFile(Transfers::Direction direction);
    void report(Transfers::Direction direction, const TransferResult &result);
    void clear();
    [[nodiscard]] static QString failure(TransferProblem problem);

    History &m_history;
    Recorder &m_recorder;
    Transfers &m_transfers;
    const WordleModel &m_model;
    MessageLine &m_message;
};

} // namespace wordle
