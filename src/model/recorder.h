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

signals:
    /// The history had other guesses for this game, so it goes on here as a game of its own.
    void duplicated();

private:
    /// Takes up what another window, or an import, has added to the game on the board.
    void catchUp();

    WordleModel &m_model;
    History &m_history;
    const Clock &m_clock;
};

} // namespace wordle
