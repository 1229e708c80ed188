#pragma once

#include "coach/search/game_state.h"

// The words that fit a board's colours.
namespace wordle::coach {

[[nodiscard]] Selection fittingWords(const QList<DictionaryPtr> &lists, int length, const QList<MarkedGuess> &played,
                                     Alphabet &alphabet, const Progress &progress);

struct Possible {
    Selection words;
    bool amongGuesses = false; ///< No answer fits, so the everyday guesses that do were taken, or else all.
};

/// The words that a hint takes for the secret.
[[nodiscard]] Possible possibleWords(const CoachBrief &brief, const QList<MarkedGuess> &played, Alphabet &alphabet,
                                     const Progress &progress);

} // namespace wordle::coach
