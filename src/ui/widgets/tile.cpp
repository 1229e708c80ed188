#include "ui/widgets/tile.h"

#include "ui/widgets/accessibility.h"
#include "ui/widgets/drawing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wordle {

Tile::Tile(const Look &look, QWidget *parent) : QWidget(parent), m_look(look)
{
    setAccessibleRole(this, QAccessible::StaticText);
}

void Tile::setContent(const QString &letter, std::optional<Mark> mark)
{
    if (letter == m_letter && mark == m_mark)
        return;
    m_letter = letter;
    m_mark = mark;
    if (m_animation)
        m_animation->stop();
    m_phase = 1;
    update();
}

void Tile::setKnownLetter(const QString &letter)
{
    if (std::exchange(m_knownLetter, letter) != letter)
        update();
}

void Tile::setOutline(Outline outline)
{
    if (std::exchange(m_outline, outline) != outline)
        update();
}

void Tile::pop()
{
    animate(0, 90);
}

void Tile::turnOver(int delay)
{
    animate(-qreal(delay) / turnTime, delay + turnTime);
}

void Tile::animate(qreal from, int duration)
{
    if (!m_look.animations)
        return;
    if (!m_animation) {
        m_animation = new QVariantAnimation(this);
        connect(m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
            m_phase = value.toReal();
            update();
        });
    }
    m_animation->stop();
    m_animation->setKeyValues({{0, from}, {1, 1.0}});
    m_animation->setDuration(duration);
    m_animation->start();
    m_phase = from;
}

void Tile::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &colours = m_look.colours;
    const qreal phase = std::max(m_phase, 0.0);
    const bool showsMark = m_mark && phase >= 0.5;
    const qreal side = width();
    const qreal line = side < 36 ? 1 : std::round(side / 36);
    const QRectF box(-side / 2, -side / 2, side, side);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2, side / 2);
    if (m_mark)
        painter.scale(1, std::max(0.02, std::abs(1 - 2 * phase)));
    else
        painter.scale(0.86 + 0.14 * phase, 0.86 + 0.14 * phase);

    const bool isRefused = m_outline == Outline::Refused;
    const Ink ink =
        showsMark ? colours.of(*m_mark) : Ink{colours.page.fill, isRefused ? colours.quiet : colours.page.text};
    QPen edge(m_outline == Outline::Plain ? colours.outline : colours.quiet, line,
              isRefused ? Qt::DashLine : Qt::SolidLine);
    if (showsMark || !m_letter.isEmpty())
        edge.setColor(showsMark ? ink.fill : ink.text);
    if (m_outline == Outline::Repeat)
        edge = QPen(colours.warning.fill, 2 * line);
    if (hasFocus() || m_outline == Outline::Cursor)
        edge = QPen(colours.focus, 2 * line + 1);
    const qreal inset = edge.widthF() / 2;
    painter.setPen(edge);
    painter.setBrush(ink.fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), side * 0.13, side * 0.13);

    painter.setPen(ink.text);
    if (m_letter.isEmpty() && !m_mark)
        painter.setOpacity(0.35);
    drawCaption(painter, m_letter.isEmpty() ? m_knownLetter : m_letter, box, side * 0.52);
    if (showsMark && m_look.symbols && m_letter.isEmpty())
        drawGlyph(painter, glyphOf(*m_mark), {}, side * 0.6);
    else if (showsMark && m_look.symbols)
        drawCornerGlyph(painter, glyphOf(*m_mark), box);
}

} // namespace wordle
