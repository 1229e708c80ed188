#pragma once

#include "core/checker.h"

#include <QColor>
#include <QPalette>

#include <array>

namespace wordle {

/// A fill, and the colour of what is written on it.
struct Ink {
    QColor fill;
    QColor text;
};

struct Colours {
    Ink page;
    Ink key;
    QColor quiet;   ///< Text of the second rank.
    QColor outline; ///< Of an empty tile.
    QColor focus;
    std::array<Ink, 3> marks;
    Ink spentKey; ///< A key whose letter is not in the word.
    QColor card;

    [[nodiscard]] const Ink &of(Mark mark) const { return marks.at(std::size_t(mark)); }
};

[[nodiscard]] Colours colours(bool dark, bool highContrast);

/// A button's ink under the pointer.
[[nodiscard]] Ink touched(Ink ink, bool hovered, bool pressed);

/// The same colours for Qt's own widgets: Highlight is a correct tile's, Mid an outline's, and Link the focus's.
[[nodiscard]] QPalette paletteOf(const Colours &colours);

/// How everything is drawn. Widgets hold a reference, and are repainted when it changes.
struct Look {
    Colours colours;
    bool highContrast = false;
    bool symbols = false;
    bool animations = true;
};

} // namespace wordle
