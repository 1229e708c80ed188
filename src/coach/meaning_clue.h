#pragma once

#include "core/game.h"

namespace wordle {

/// A clue to a game's secret. Both parts are empty if nothing can be said without giving the word away.
struct MeaningClue {
    QString text; ///< The meaning, with blanks for the secret and the words that share its stem.
    std::optional<int>
        position; ///< Where the blanks leave too little: a position whose letter is told, counted from 0.

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && !position; }
};

[[nodiscard]] MeaningClue clueFrom(const QString &meaning, const Game &game);

} // namespace wordle
