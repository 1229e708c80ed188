#pragma once

#include <QProxyStyle>

namespace wordle {

/// Fusion, without icons on dialog buttons, and with outlines that can be seen on a dark window.
class PlainStyle : public QProxyStyle
{
public:
    PlainStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
};

} // namespace wordle
