#pragma once

#include "core/checker.h"

#include <QColor>
#include <QPalette>

#include <array>

namespace wordle {

/// The size of a title, as a multiple of the usual text's.
constexpr qreal titleScale = 1.3;

/// The unit of the layout: a line of text. It goes by the font's size and not its metrics, so that the window can be
/// built while the fonts are still being listed, and a font with wide line spacing does not make everything wider.
[[nodiscard]] int lineHeight(const QFont &font);

/// A fill, and the colour of what is written on it.
struct Ink {
    QColor fill;
    QColor text;
};

struct Colours {
    Ink page;
    Ink key;
    std::array<Ink, 3> marks;
    Ink warning; ///< A lost day, a repeated guess, or trouble with the history.
    QColor card;
    QColor button;
    QColor quiet;   ///< Secondary text.
    QColor outline; ///< Of an empty tile.
    QColor focus;
    QColor skill;
    QColor luck;

    [[nodiscard]] const Ink &of(Mark mark) const { return marks.at(std::size_t(mark)); }
};

[[nodiscard]] Colours colours(bool dark, bool highContrast);

/// A button's ink under the pointer.
[[nodiscard]] Ink touched(Ink ink, bool hovered, bool pressed);

// Two roles of the palette that nothing else here draws with.
constexpr QPalette::ColorRole skillRole = QPalette::LinkVisited;
constexpr QPalette::ColorRole luckRole = QPalette::BrightText;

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
