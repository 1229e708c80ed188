#include "ui/widgets/split_bar.h"

#include "ui/widgets/accessibility.h"

#include <QPainter>

#include <algorithm>

namespace wordle {

SplitBar::SplitBar(WordSplit split, int words, const Look &look, QWidget *parent)
    : QWidget(parent), m_split(std::move(split)), m_words(words), m_look(look)
{
    setAccessibleRole(this, QAccessible::Graphic);
    setFixedHeight(fontMetrics().height() * 5 / 4);
}

void SplitBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal perWord = qreal(width()) / std::max(m_words, 1);
    const qreal gap = height() / 10.0;
    const qreal inset = height() / 5.0;
    QColor other = m_look.colours.quiet;
    other.setAlphaF(0.55F);

    qreal left = 0;
    std::optional<QRectF> secret;
    for (const int size : std::as_const(m_split.sizes)) {
        // Groups too narrow to tell apart blend into a paler stretch.
        const qreal wide = std::max(size * perWord - gap, size * perWord / 2);
        if (!secret && size == m_split.sizeWithSecret)
            secret = QRectF(left, 0, wide, height());
        else
            painter.fillRect(QRectF(left, inset, wide, height() - 2 * inset), other);
        left += size * perWord;
    }
    other.setAlphaF(other.alphaF() / 2); // The groups beyond those listed.
    painter.fillRect(QRectF(left, inset, width() - left, height() - 2 * inset), other);

    // It is taller than the rest as well as coloured, and never too thin to see.
    QRectF box = secret.value_or(QRectF(left, 0, 0, height()));
    box.setWidth(std::max(box.width(), 2 * gap));
    box.moveRight(std::min<qreal>(box.right(), width()));
    painter.fillRect(box, m_look.colours.skill);
}

} // namespace wordle
