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

void KeyButton::setBoardMarks(const QList<std::optional<Mark>> &marks, int columns)
{
    if (marks == m_boardMarks && columns == m_columns)
        return;
    m_boardMarks = marks;
    m_columns = columns;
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

    QRectF caption = rect();
    if (!m_boardMarks.isEmpty()) {
        caption.setHeight(height() * 0.55);
        paintBoardMarks(painter, box.adjusted(radius / 3, caption.height() - box.top(), -radius / 3, -radius / 3));
    }
    painter.setPen(drawn.text);
    drawCaption(painter, text(), caption, std::min<qreal>(fontInfo().pixelSize(), caption.height() * 0.85));
    drawGlyph(painter, m_glyph, QRectF(rect()).center(), std::min(width(), height()) * 0.5);
    drawCornerGlyph(painter, cornerGlyph(), rect());
}

void KeyButton::paintBoardMarks(QPainter &painter, const QRectF &box) const
{
    const int rows = std::max(1, int(m_boardMarks.size()) / m_columns);
    const QSizeF patch(box.width() / m_columns, box.height() / rows);
    for (int board = 0; board < m_boardMarks.size(); ++board) {
        const std::optional<Mark> mark = m_boardMarks[board];
        if (!mark)
            continue;
        const int row = board / m_columns;
        const int column = isRightToLeft() ? m_columns - 1 - board % m_columns : board % m_columns;
        QRectF area(box.topLeft() + QPointF(column * patch.width(), row * patch.height()), patch);
        area.adjust(0.5, 0.5, -0.5, -0.5);
        // Symbols would be too small here, so size stands for them: whole, half and a sliver.
        if (m_look.symbols && mark != Mark::Exact)
            area.setTop(area.bottom() - area.height() * (mark == Mark::Misplaced ? 0.55 : 0.2));
        painter.fillRect(area, m_look.colours.of(*mark).fill);
    }
}

} // namespace wordle
