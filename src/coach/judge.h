#pragma once

#include "coach/search/game_state.h"

// The part of a review that needs a search: how a guess compares with the coach's own.
namespace wordle::coach {

/// A game part of the way through.
struct Position {
    QList<MarkedGuess> played;
    Selection answers; ///< Those that fit the colours.
    Selection likely;  ///< The same of the likely words, which a player cannot tell from answers.
};

struct Judgement {
    QString coachChoice;   ///< As spelled. Empty if the coach may suggest no word.
    double extraTries = 0; ///< On average, and never below 0.
};

/// Plays the guess and the coach's choice out against every word that fits. The progress moves to `percentAtEnd`.
[[nodiscard]] Judgement judge(const CoachBrief &brief, const Position &position, const Word &guess, Alphabet &alphabet,
                              Progress &progress, int percentAtEnd);

/// The same for one unsolved board or several.
[[nodiscard]] Judgement judgeOnBoards(const CoachBrief &brief, const std::vector<Position> &positions,
                                      const Word &guess, Alphabet &alphabet, Progress &progress, int percentAtEnd);

} // namespace wordle::coach
