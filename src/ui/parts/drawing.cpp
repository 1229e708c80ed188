#include "ui/parts/drawing.h"

#include <algorithm>

namespace wordle {
namespace {

/// Lines in a square from -1 to 1.
QList<QList<QPointF>> strokesOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Tick:
        return {{{-0.9, 0.1}, {-0.3, 0.7}, {0.9, -0.7}}};
    case Glyph::Swap:
        return {{{-1, 0}, {1, 0}}, {{-0.5, -0.5}, {-1, 0}, {-0.5, 0.5}}, {{0.5, -0.5}, {1, 0}, {0.5, 0.5}}};
    case Glyph::Cross:
        return {{{-0.65, -0.65}, {0.65, 0.65}}, {{-0.65, 0.65}, {0.65, -0.65}}};
    case Glyph::Backspace:
        return {{{-1, 0}, {-0.45, -0.68}, {1, -0.68}, {1, 0.68}, {-0.45, 0.68}, {-1, 0}},
                {{-0.1, -0.27}, {0.44, 0.27}},
                {{-0.1, 0.27}, {0.44, -0.27}}};
    case Glyph::Enter:
        return {{{0.85, -0.6}, {0.85, 0.2}, {-0.85, 0.2}}, {{-0.35, -0.3}, {-0.85, 0.2}, {-0.35, 0.7}}};
    case Glyph::Previous:
        return {{{0.3, -0.7}, {-0.4, 0}, {0.3, 0.7}}};
    case Glyph::Next:
        return {{{-0.3, -0.7}, {0.4, 0}, {-0.3, 0.7}}};
    case Glyph::Up:
        return {{{-0.7, 0.35}, {0, -0.35}, {0.7, 0.35}}};
    case Glyph::None:
        break;
    }
    return {};
}

} // namespace

Glyph glyphOf(Mark mark)
{
    if (mark == Mark::Absent)
        return Glyph::Cross;
    return mark == Mark::Exact ? Glyph::Tick : Glyph::Swap;
}

void drawGlyph(QPainter &painter, Glyph glyph, const QPointF &centre, qreal size)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size / 2, size / 2);
    painter.setPen(QPen(painter.pen().color(), std::max(0.2, 2.8 / size), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QList<QPointF> &stroke : strokesOf(glyph))
        painter.drawPolyline(stroke.constData(), int(stroke.size()));
    painter.restore();
}

void drawCornerGlyph(QPainter &painter, Glyph glyph, const QRectF &box)
{
    const qreal size = std::max(6.5, std::min(box.width(), box.height()) * 0.2);
    drawGlyph(painter, glyph, box.topRight() + QPointF(-size * 0.82, size * 0.82), size);
}

void drawCaption(QPainter &painter, const QString &text, const QRectF &box, qreal pixels)
{
    if (text.isEmpty())
        return; // Each size of a font takes a millisecond or two to load.
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(pixels)));
    const qreal overflow = QFontMetricsF(font).horizontalAdvance(text) / (box.width() * 0.86);
    if (overflow > 1)
        font.setPixelSize(std::max(1, int(pixels / overflow)));
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace wordle
