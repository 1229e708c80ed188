#pragma once

#include "core/game.h"

namespace wordle {

/// A meaning that may be shown during a game. Both parts are empty if nothing can be said without giving the word away.
struct BlankedMeaning {
    QString text;
    /// Where the blanks leave too little: a position whose letter is told, counted from 0.
    std::optional<int> position;
    int board = 0; ///< The one whose word it describes.

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && !position; }
};

/// For a built-in meaning, which was not written as a riddle: blanks the secret and the words that share its stem.
[[nodiscard]] BlankedMeaning blankRelatives(const QString &meaning, const Game &game);

/// For a meaning by a player or teacher, who chose what it gives away: blanks only the secret itself.
[[nodiscard]] BlankedMeaning blankSecret(const QString &meaning, const Game &game);

} // namespace wordle
