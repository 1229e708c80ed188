#pragma once

#include "core/checker.h"

#include <QPainter>

namespace wordle {

/// Drawn, not taken from a font, so that they look alike on every system.
enum class Glyph : std::uint8_t {
    None,
    Tick,
    Swap,
    Cross,
    Backspace,
    Enter,
    Previous,
    Next,
    Up,
    Down,
    Plus,
    Bulb,
    Question,
    Chart,
    Gear
};

/// The box, or its mirror image within `whole` where the interface runs from right to left.
[[nodiscard]] QRectF mirrored(const QRectF &box, const QRectF &whole);
/// The side of a box that a line starts or ends on, whatever the direction of the text in it.
[[nodiscard]] int alignedTo(Qt::AlignmentFlag side);

/// The glyph that shows a Mark without relying on colour.
[[nodiscard]] Glyph glyphOf(Mark mark);

/// In the painter's pen colour, filling a square.
void drawGlyph(QPainter &painter, Glyph glyph, const QPointF &centre, qreal size);

/// A small glyph in the top right corner of a tile or key.
void drawCornerGlyph(QPainter &painter, Glyph glyph, const QRectF &box);

/// Bold and centred, as tall as asked unless it must shrink to fit the box.
void drawCaption(QPainter &painter, const QString &text, const QRectF &box, qreal pixels);

} // namespace wordle
