#include "ui/widgets/bar.h"

#include "ui/theme/look.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/drawing.h"

#include <QLocale>
#include <QPainter>

namespace wordle {

BarChart::BarChart(QList<Bar> bars, int most, QWidget *parent)
    : QWidget(parent), m_bars(std::move(bars)), m_most(std::max(most, 1))
{
    setAccessibleRole(this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QMarginsF BarChart::textRoom() const
{
    constexpr qreal boldIsWider = 1.15;
    const qreal gap = fontMetrics().height() / 2.0;
    int labels = 0;
    for (const Bar &bar : m_bars)
        labels = std::max(labels, fontMetrics().horizontalAdvance(bar.label));
    return {labels * boldIsWider + gap, 0,
            fontMetrics().horizontalAdvance(QLocale().toString(m_most)) * boldIsWider + gap, 0};
}

QSize BarChart::sizeHint() const
{
    return {qRound(textRoom().left() + textRoom().right()) + 2 * lineHeight(font()), qRound(pitch() * m_bars.size())};
}

QRectF BarChart::trackRect(qsizetype index) const
{
    return QRectF(0, (index + 0.2) * pitch(), width(), 0.6 * pitch()).marginsRemoved(textRoom());
}

QRectF BarChart::barRect(qsizetype index) const
{
    QRectF bar = trackRect(index);
    bar.setWidth(bar.width() * m_bars[index].value / m_most);
    return bar;
}

void BarChart::paintEvent(QPaintEvent * /*event*/)
{
    QColor track = palette().text().color();
    track.setAlpha(18);
    const qreal radius = pitch() / 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        const Bar &bar = m_bars[index];
        painter.setPen(Qt::NoPen);
        painter.setBrush(track);
        painter.drawRoundedRect(mirrored(trackRect(index), rect()), radius, radius);
        painter.setBrush(palette().brush(bar.colour));
        painter.drawRoundedRect(mirrored(barRect(index), rect()), radius, radius);

        QFont type = font();
        type.setBold(bar.standsOut);
        painter.setFont(type);
        painter.setPen(palette().text().color());
        const QRectF row(0, index * pitch(), width(), pitch());
        painter.drawText(row, alignedTo(Qt::AlignLeading), bar.label);
        painter.drawText(row, alignedTo(Qt::AlignTrailing), QLocale().toString(bar.value));
    }
}

} // namespace wordle
