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
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Bar::setTag(const QString &tag)
{
    m_tag = tag;
    update();
}

QSize Bar::sizeHint() const
{
    const int line = fontMetrics().height();
    return {m_reading.labelWidth + 6 * line, line + line / 4};
}

void Bar::paintEvent(QPaintEvent * /*event*/)
{
    const int padding = fontMetrics().height() * 2 / 5;
    const qreal radius = height() / 5.0;
    const QColor text = palette().windowText().color();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawText(QRect(0, 0, m_reading.labelWidth, height()), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     m_reading.label);

    const QRectF track = rect().adjusted(m_reading.labelWidth + padding, 0, 0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(text.red(), text.green(), text.blue(), 16));
    painter.drawRoundedRect(track, radius, radius);

    // Even a bar of nothing is long enough to carry its number.
    const int least = fontMetrics().horizontalAdvance(QLocale().toString(m_reading.most)) + 2 * padding;
    QRectF bar = track;
    bar.setWidth(least + (track.width() - least) * m_reading.value / std::max(1, m_reading.most));
    if (m_reading.value > 0) {
        painter.setBrush(m_ink.fill);
        painter.drawRoundedRect(bar, radius, radius);
    }
    painter.setPen(m_reading.value > 0 ? m_ink.text : text);
    painter.drawText(bar.adjusted(0, 0, -padding, 0), Qt::AlignRight | Qt::AlignVCenter,
                     QLocale().toString(m_reading.value));

    // The tag follows a short bar, and stands inside a long one.
    const bool follows = bar.width() < track.width() / 2;
    if (follows)
        painter.setPen(text);
    painter.drawText(track.adjusted(padding + (follows ? bar.width() : 0), 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                     m_tag);
}

} // namespace wordle
