#include "ui/parts/card.h"

#include "ui/parts/accessibility.h"

#include <QPainter>

namespace wordle {

Card::Card(QAccessible::Role role, QWidget *parent) : QWidget(parent)
{
    setAccessibleRole(this, role);
    setFocusPolicy(Qt::TabFocus);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
}

} // namespace wordle
