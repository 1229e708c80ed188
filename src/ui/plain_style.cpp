#include "ui/plain_style.h"

#include <QPainter>
#include <QStyleOption>

namespace wordle {

int PlainStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                          QStyleHintReturn *data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

void PlainStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                               const QWidget *widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool outlined = element == PE_IndicatorCheckBox || element == PE_FrameLineEdit;
    if (!outlined || option->palette.window().color().lightness() >= 128)
        return;
    painter->save();
    painter->setBrush(Qt::NoBrush);
    painter->setPen(option->state.testFlag(State_HasFocus) ? option->palette.highlight().color().lighter(150)
                                                           : QColor(0x6b7380));
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}

} // namespace wordle
