#pragma once

#include "model/clock.h"
#include "model/wordle_model.h"
#include "storage/history.h"

namespace wordle {

/// Keeps the history and the game on the board in step.
class Recorder : public QObject
{
    Q_OBJECT
public:
    Recorder(WordleModel &model, History &history, const Clock &clock);

    void save();

    /// Takes up what another window, or an import, has added to the game on the board.
    void catchUp();

    /// Signals trouble with the history, once for each kind.
    void checkHistory();

signals:
    void troubled(wordle::HistoryTrouble trouble);
    /// Another window had played other guesses in this game, so it goes on here as a game of its own.
    void forked();

private:
    WordleModel &m_model;
    History &m_history;
    const Clock &m_clock;
    HistoryTrouble m_reported = HistoryTrouble::None;
    QTimer m_retry;
};

} // namespace wordle
