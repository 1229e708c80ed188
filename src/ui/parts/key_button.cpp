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
    if (m_mark == Mark::Absent)
        ink = colours.spentKey;
    if (isFlat())
        ink = {isDown() || underMouse() ? colours.of(Mark::Absent).fill : colours.page.fill, colours.page.text};
    else if (isEnabled())
        ink = touched(ink, underMouse(), isDown());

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
    drawFace(painter);
}

void KeyButton::drawFace(QPainter &painter)
{
    drawCaption(painter, text(), rect(), fontInfo().pixelSize());
    drawGlyph(painter, m_glyph, QRectF(rect()).center(), std::min(width(), height()) * 0.5);
    if (m_mark && m_look.symbols)
        drawCornerGlyph(painter, glyphOf(*m_mark), rect());
}

int naturalWidth(const QList<KeyButton *> &buttons)
{
    int width = 0;
    for (const KeyButton *button : buttons)
        width += button->sizeHint().width();
    return width;
}

void placeInRow(const QList<KeyButton *> &buttons, const QRect &row, int gap)
{
    const int shared = row.width() - gap * int(buttons.size() - 1);
    const int even = shared / int(buttons.size());
    const bool allFit =
        std::ranges::all_of(buttons, [even](const KeyButton *button) { return button->sizeHint().width() <= even; });
    int left = row.left();
    for (KeyButton *button : buttons) {
        button->setGeometry(left, row.top(),
                            allFit ? even : button->sizeHint().width() * shared / naturalWidth(buttons), row.height());
        left += button->width() + gap;
    }
}

} // namespace wordle
