#include "ui/widgets/key_button.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace wordle {

KeyButton::KeyButton(const QString &text, const Look &look, QWidget *parent) : QPushButton(text, parent), m_look(look)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
}

KeyButton::KeyButton(Glyph glyph, const QString &name, const Look &look, QWidget *parent)
    : KeyButton(QString(), look, parent)
{
    m_glyph = glyph;
    setAccessibleName(name);
    setToolTip(name);
}

void KeyButton::setMark(std::optional<Mark> mark)
{
    if (std::exchange(m_mark, mark) != mark)
        update();
}

Ink KeyButton::ink() const
{
    if (isFlat())
        return {Qt::transparent, m_look.colours.quiet};
    return m_mark ? m_look.colours.of(*m_mark) : m_look.colours.key;
}

Glyph KeyButton::cornerGlyph() const
{
    return m_mark && m_look.symbols ? glyphOf(*m_mark) : Glyph::None;
}

void KeyButton::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &colours = m_look.colours;
    const Ink drawn = touched(ink(), isEnabled() && underMouse(), isDown());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = std::min(width(), height()) * 0.18;
    painter.setPen(Qt::NoPen);
    QRectF box = rect();
    if (hasFocus()) {
        painter.setBrush(colours.focus);
        painter.drawRoundedRect(box, radius, radius);
        painter.setPen(QPen(colours.page.fill, 1));
        box.adjust(3, 3, -3, -3);
    }
    painter.setBrush(drawn.fill);
    painter.drawRoundedRect(box, radius, radius);

    painter.setPen(drawn.text);
    drawCaption(painter, text(), rect(), fontInfo().pixelSize());
    drawGlyph(painter, m_glyph, QRectF(rect()).center(), std::min(width(), height()) * 0.5);
    drawCornerGlyph(painter, cornerGlyph(), rect());
}

} // namespace wordle
