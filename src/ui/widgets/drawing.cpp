#include "ui/widgets/drawing.h"

#include <QGuiApplication>
#include <QStyle>

#include <QtMath>

#include <algorithm>

namespace wordle {
namespace {

/// Clockwise from the top, in degrees. Every other pair of points lies `teeth` further out.
QList<QPointF> arcOf(QPointF centre, qreal radius, int from, int to, qreal teeth = 0)
{
    constexpr qreal step = 11.25;
    QList<QPointF> points;
    for (int index = 0; from + index * step <= to; ++index) {
        const qreal angle = qDegreesToRadians(from + index * step);
        points += centre + QPointF(qSin(angle), -qCos(angle)) * (radius + (index % 4 < 2 ? teeth : 0));
    }
    return points;
}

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
    case Glyph::Down:
        return {{{-0.7, -0.35}, {0, 0.35}, {0.7, -0.35}}};
    case Glyph::Plus:
        return {{{-0.8, 0}, {0.8, 0}}, {{0, -0.8}, {0, 0.8}}};
    case Glyph::Bulb:
        return {QList<QPointF>{{-0.3, 0.6}} + arcOf({0, -0.33}, 0.67, -135, 135) +
                    QList<QPointF>{{0.3, 0.6}, {-0.3, 0.6}},
                {{-0.2, 0.98}, {0.2, 0.98}}};
    case Glyph::Question:
        return {arcOf({0, -0.45}, 0.5, -90, 150) + QList<QPointF>{{0, 0.2}, {0, 0.4}}, {{0, 0.88}, {0, 0.92}}};
    case Glyph::Chart:
        return {
            {{-0.6, 0.5}, {-0.6, 0}}, {{0, 0.5}, {0, -0.9}}, {{0.6, 0.5}, {0.6, -0.4}}, {{-0.95, 0.9}, {0.95, 0.9}}};
    case Glyph::Gear:
        return {arcOf({}, 0.74, -6, 355, 0.26), arcOf({}, 0.28, 0, 360)};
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

QRectF mirrored(const QRectF &box, const QRectF &whole)
{
    return QGuiApplication::isRightToLeft() ? box.translated(whole.left() + whole.right() - box.left() - box.right(), 0)
                                            : box;
}

int alignedTo(Qt::AlignmentFlag side)
{
    return int(QStyle::visualAlignment(QGuiApplication::layoutDirection(), side | Qt::AlignVCenter));
}

void drawGlyph(QPainter &painter, Glyph glyph, const QPointF &centre, qreal size)
{
    painter.save();
    painter.translate(centre);
    const bool turnsRound = QGuiApplication::isRightToLeft() && (glyph == Glyph::Previous || glyph == Glyph::Next);
    painter.scale(turnsRound ? -size / 2 : size / 2, size / 2);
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
