#include "ui/parts/key_button.h"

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

QSize KeyButton::sizeHint() const
{
    QFont bold = font();
    bold.setBold(!text().isEmpty());
    const QFontMetrics metrics(bold);
    const int height = metrics.height() * 2;
    return {std::max(height, metrics.horizontalAdvance(text()) * 7 / 6 + metrics.height() / 2), height};
}

void KeyButton::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        click();
    else
        QPushButton::keyPressEvent(event);
}

void KeyButton::paintEvent(QPaintEvent * /*event*/)
{
    const Colours &colours = m_look.colours;
    Ink ink = m_mark || m_primary ? colours.of(m_mark.value_or(Mark::Exact)) : colours.key;
    // Shifting the fill away from the text's colour can only raise their contrast.
    const bool lightText = ink.text.lightness() > ink.fill.lightness();
    if (isEnabled() && (isDown() || underMouse())) {
        const int shift = isDown() ? 135 : 112;
        ink.fill = lightText ? ink.fill.darker(shift) : ink.fill.lighter(100 + (shift - 100) / 2);
    }

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const qreal radius = std::min(width(), height()) * 0.18;
    painter.setPen(Qt::NoPen);
    QRectF box = rect();
    if (hasFocus()) {
        painter.setBrush(colours.focus);
        painter.drawRoundedRect(box, radius, radius);
        painter.setPen(QPen(colours.page.fill, 1));
        box.adjust(3, 3, -3, -3);
    }
    painter.setBrush(ink.fill);
    painter.drawRoundedRect(box, radius, radius);

    painter.setPen(ink.text);
    drawCaption(painter, text(), rect(), fontInfo().pixelSize());
    drawGlyph(painter, m_glyph, box.center(), std::min(width(), height()) * 0.5);
    if (m_mark && m_look.symbols)
        drawCornerGlyph(painter, glyphOf(*m_mark), rect());
}

} // namespace wordle
