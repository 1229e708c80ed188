#include "ui/widgets/legend.h"

#include "ui/widgets/accessibility.h"

#include <QPainter>

namespace wordle {

Legend::Legend(QList<Entry> entries, std::function<bool()> showsGlyphs, QWidget *parent)
    : QWidget(parent), m_entries(std::move(entries)), m_showsGlyphs(std::move(showsGlyphs))
{
    setAccessibleRole(this, QAccessible::Graphic);
    setAccessibleName(tr("Colour key"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

int Legend::widthOf(const Entry &entry) const
{
    return fontMetrics().height() * 7 / 4 + fontMetrics().horizontalAdvance(entry.text);
}

QSize Legend::sizeHint() const
{
    int total = 0;
    for (const Entry &entry : m_entries)
        total += widthOf(entry);
    return {total, fontMetrics().height() * 3 / 2};
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    qreal left = (width() - sizeHint().width() + line / 2) / 2;
    for (const Entry &entry : std::as_const(m_entries)) {
        const QRectF swatch = mirrored({left, (height() - line * 0.9) / 2, line * 0.9, line * 0.9}, rect());
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.ink().fill);
        painter.drawRoundedRect(swatch, line / 6, line / 6);
        painter.setPen(entry.ink().text);
        drawGlyph(painter, m_showsGlyphs() ? entry.glyph : Glyph::None, swatch.center(), line * 0.55);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(mirrored(QRectF(left + line * 1.15, 0, width(), height()), rect()),
                         alignedTo(Qt::AlignLeading), entry.text);
        left += widthOf(entry);
    }
}

} // namespace wordle
