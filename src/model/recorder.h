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

    /// Stores the game on the board if it has a move, or belongs to a series.
    void save();

    /// Takes up what another window, or an import, has added to the game on the board.
    void catchUp();

    /// Signals what has changed in the history's health, and retries unsaved games for as long as there are any.
    /// Call it after writing to the history directly.
    void checkHistory();

    /// Tries to write the unsaved games now. True if none is left.
    bool retry();

    [[nodiscard]] const History &history() const { return m_history; }
    /// Why games are not being saved, if they are not. A lock counts only once it has outlasted a retry.
    [[nodiscard]] Fault fault() const { return m_fault; }

signals:
    /// fault(), the number of unsaved games, or the history's rescue has changed.
    void healthChanged();
    /// Another window had played other guesses in this game, so it goes on here as a game of its own.
    void forked();

private:
    WordleModel &m_model;
    History &m_history;
    const Clock &m_clock;
    Fault m_fault = Fault::None;
    qsizetype m_unsaved = 0;
    QString m_setAsidePath;
    bool m_retryFailed = false;
    QTimer m_retry;
};

} // namespace wordle
