#include "ui/widgets/bubble.h"

#include <QPainter>

namespace wordle {

Bubble::Bubble(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setForegroundRole(QPalette::Window);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Bubble::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawRoundedRect(rect(), margin(), margin());
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace wordle
