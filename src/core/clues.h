#pragma once

#include "core/checker.h"

#include <QMap>

namespace wordle {

/// All that marked guesses reveal about one letter.
struct LetterClue {
    QList<int> at;       ///< Positions that it holds.
    QList<int> notAt;    ///< Positions where it was tried and is not.
    int atLeast = 0;     ///< How often it is known to occur.
    bool noMore = false; ///< Whether that is all of them.

    /// The best that is known of the letter, as its key shows it.
    [[nodiscard]] Mark mark() const;
};

/// What is known of each letter that has been tried.
using Clues = QMap<Letter, LetterClue>;

[[nodiscard]] Clues gatherClues(const QList<MarkedGuess> &guesses);

} // namespace wordle
