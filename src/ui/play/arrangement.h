#pragma once

#include <QRect>

namespace wordle {

/// What the play area has to make room for.
struct Contents {
    QSize area;
    int line; ///< The height of a line of text.
    int rows;
    int columns;
    int keyRows;
    bool legend;
    bool over; ///< The ending has taken the keyboard's place.
};

/// Where each part goes. No message has a say in it, so the board never moves for one.
struct Arrangement {
    QRect header;
    QRect board;
    QRect message;
    QRect keyboard;
    QRect legend;
    QRect ending; ///< Lies under the message, which is its heading.
};

/// In a wide window the board has the full height, and the rest stands beside it.
[[nodiscard]] bool isWide(QSize area);

/// How much larger than usual the text is in a window of this size.
[[nodiscard]] qreal textScale(QSize window);

[[nodiscard]] Arrangement arrange(const Contents &contents);

} // namespace wordle
