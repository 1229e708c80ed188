#include "ui/parts/bar.h"

#include "ui/parts/accessibility.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace wordle {

Bar::Bar(Reading reading, const Ink &ink, QWidget *parent) : QWidget(parent), m_reading(std::move(reading)), m_ink(ink)
{
    setAccessibleRole(this, QAccessible::StaticText);
    setAccessibleName(m_reading.label + ' ' + QString::number(m_reading.value));
    setFixedHeight(fontMetrics().height() + 4);
    setMinimumWidth(m_reading.labelWidth + 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Bar::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int padding = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawText(QRect(0, 0, m_reading.labelWidth, height()), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     m_reading.label);

    QRectF bar = rect().adjusted(m_reading.labelWidth + padding, 0, 0, 0);
    QColor track = palette().windowText().color();
    track.setAlpha(22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(track);
    painter.drawRoundedRect(bar, 4, 4);

    // Even a bar of nothing is long enough to carry its number.
    const QString number = QLocale().toString(m_reading.value);
    const int least = fontMetrics().horizontalAdvance(QLocale().toString(m_reading.most)) + 2 * padding;
    bar.setWidth(least + (bar.width() - least) * m_reading.value / std::max(1, m_reading.most));
    if (m_reading.value > 0) {
        painter.setBrush(m_ink.fill);
        painter.drawRoundedRect(bar, 4, 4);
    }
    painter.setPen(m_reading.value > 0 ? m_ink.text : palette().windowText().color());
    painter.drawText(bar.adjusted(0, 0, -padding, 0), Qt::AlignRight | Qt::AlignVCenter, number);
}

} // namespace wordle
