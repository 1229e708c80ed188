#pragma once

#include "core/game.h"

#include <QRect>

namespace wordle {

/// Where a game's boards go in the room that they have. It depends on the guesses, and never on what is being typed.
struct BoardLayout {
    struct Place {
        QRect box;
        int firstRow = 0;
        int rows = 0; ///< How many are shown, or 0 for all.
    };
    QList<Place> places;
    int columns = 1;
    int height = 0; ///< More than the room's, if the boards must scroll.
};

/// `line` is the height of a line of text. Each of several boards has one above it, for its number.
[[nodiscard]] BoardLayout layOutBoards(const QList<Board> &boards, QSize room, int line);

} // namespace wordle
