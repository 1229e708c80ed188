#include "ui/theme/flat_style.h"

#include "ui/theme/look.h"
#include "ui/widgets/drawing.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QStyleOption>

namespace wordle {
namespace {

void drawPlate(QPainter *painter, const QStyleOption &option, const QRectF &box, const QBrush &fill, const QPen &edge)
{
    const qreal radius = option.fontMetrics.height() * 0.3;
    const qreal inset = edge == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter->restore();
}

void drawSymbol(QPainter *painter, Glyph glyph, const QRectF &box, qreal size, const QBrush &colour)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(colour.color());
    drawGlyph(*painter, glyph, box.center(), size);
    painter->restore();
}

QPen focusOr(const QStyleOption &option, const QPen &plain)
{
    return option.state.testFlag(QStyle::State_HasFocus) ? QPen(option.palette.link(), 2) : plain;
}

void drawField(QPainter *painter, const QStyleOption &option)
{
    drawPlate(painter, option, option.rect, option.palette.base(), focusOr(option, option.palette.dark().color()));
}

bool hasFlag(const QWidget *widget, const char *name)
{
    return widget != nullptr && widget->property(name).toBool();
}

Ink buttonInk(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const QPalette &palette = option.palette;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isMain = enabled && (hasFlag(widget, "primary") ||
                                    (button && button->features.testFlag(QStyleOptionButton::DefaultButton)));
    const Ink ink = isMain ? Ink{palette.highlight().color(), palette.highlightedText().color()}
                           : Ink{palette.button().color(), palette.buttonText().color()};
    return touched(ink, enabled && option.state.testFlag(QStyle::State_MouseOver),
                   option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On));
}

} // namespace

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    // Under the system's theme the application keeps the system's palette, and only the window has ours.
    if (qobject_cast<QMenu *>(widget))
        widget->setAttribute(Qt::WA_WindowPropagation);
    if (auto *label = qobject_cast<QLabel *>(widget); label && label->buddy()) // Level with the text in its field.
        label->setMinimumHeight(2 * label->fontMetrics().height());
    if (auto *field = qobject_cast<QLineEdit *>(widget); field && field->hasFrame())
        field->setTextMargins(4, 0, 4, 0);
    if (auto *box = qobject_cast<QMessageBox *>(widget))
        box->setIcon(QMessageBox::NoIcon);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    if (hint == SH_FormLayoutWrapPolicy)
        return QFormLayout::WrapLongRows;
    // An underline would break the joins of Arabic letters.
    if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft())
        return 0;
    const bool unwanted =
        hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText;
    return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    const auto line = [widget] { return lineHeight(widget ? widget->font() : QApplication::font()); };
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ButtonIconSize:
    case PM_MenuButtonIndicator:
        return line() + 2;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? line() : line() * 2 / 3;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return line() / 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_ItemViewItem)
        return size + QSize(option->fontMetrics.height(), option->fontMetrics.height() / 2);
    if (type == CT_HeaderSection)
        return size + QSize(option->fontMetrics.height() / 2, 0);
    if (type == CT_ToolButton) {
        const int line = QFontMetrics(QApplication::font()).height();
        const bool isIcon = contents.width() <= 2 * line;
        return {isIcon ? line * 15 / 8 : contents.width() + line / 2,
                line * (option->state.testFlag(State_AutoRaise) ? 8 : 9) / 4};
    }
    if (hasFlag(widget, "compact"))
        return {contents.width() + option->fontMetrics.height(), option->fontMetrics.height() * 8 / 5};
    if (type == CT_TabBarTab)
        return {contents.width(), 2 * option->fontMetrics.height()};
    if (type != CT_PushButton && type != CT_LineEdit && type != CT_ComboBox && type != CT_SpinBox)
        return size;
    const int line = option->fontMetrics.height();
    return size.expandedTo({contents.width() + 2 * line, 2 * line});
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    // Fusion's room for the arrows is a fixed number of pixels, whatever the size of the text.
    const int line = option->fontMetrics.height();
    const QRect text = option->rect.adjusted(line / 3, 2, -line * 3 / 2, -2);
    const QRect arrows = option->rect.adjusted(text.right() + 1 - option->rect.left(), 0, 0, 0);
    const auto placed = [option](const QRect &box) { return visualRect(option->direction, option->rect, box); };
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return placed(text);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return placed(arrows);
    if (control == CC_SpinBox && part == SC_SpinBoxUp)
        return placed(arrows.adjusted(0, line / 6, 0, -arrows.height() / 2));
    if (control == CC_SpinBox && part == SC_SpinBoxDown)
        return placed(arrows.adjusted(0, arrows.height() / 2, 0, -line / 6));
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    if (element == PE_PanelButtonCommand) {
        drawPlate(painter, *option, option->rect, buttonInk(*option, widget).fill, focusOr(*option, Qt::NoPen));
    } else if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
               frame && element == PE_PanelLineEdit) {
        if (frame->lineWidth > 0) // The editor inside a spin box has no frame of its own.
            drawField(painter, *option);
    } else if (element == PE_IndicatorCheckBox && option->state.testFlag(State_On)) {
        drawPlate(painter, *option, option->rect,
                  option->state.testFlag(State_Enabled) ? palette.highlight() : palette.dark(),
                  focusOr(*option, Qt::NoPen));
        drawSymbol(painter, Glyph::Tick, option->rect, option->rect.width() * 0.55, palette.highlightedText());
    } else if (element == PE_IndicatorCheckBox) {
        drawField(painter, *option);
    } else if (element == PE_FrameTabWidget) {
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), palette.mid());
    } else if (element == PE_Frame) {
        drawPlate(painter, *option, option->rect, Qt::NoBrush, palette.mid().color());
    } else if (element != PE_FrameFocusRect || !qobject_cast<const QAbstractButton *>(widget)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        button && element == CE_PushButtonLabel) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, buttonInk(*option, widget).text);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        if (option->state.testFlag(State_Selected))
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 3, 0, 0), option->palette.highlight());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.alternateBase());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

/// Draws the menu bar's overflow arrow. Qt's own is an image file, which would load every image plugin at launch.
QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    QPixmap sign(32, 32);
    sign.fill(Qt::transparent);
    QPainter painter(&sign);
    drawSymbol(&painter, Glyph::Down, sign.rect(), 28, QColor(Qt::gray).darker(120));
    painter.end();
    return sign;
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const auto drawArrow = [&](Glyph glyph, SubControl part) {
        drawSymbol(painter, glyph, subControlRect(control, option, part, widget), option->fontMetrics.height() * 0.6,
                   option->palette.text());
    };
    if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        button && control == CC_ToolButton) {
        const Ink ink = buttonInk(*option, widget);
        const bool isFlat =
            option->state.testFlag(State_AutoRaise) && !option->state.testAnyFlags(State_MouseOver | State_Sunken);
        drawPlate(painter, *option, option->rect, isFlat ? QBrush() : ink.fill, focusOr(*option, Qt::NoPen));
        QStyleOptionToolButton label = *button;
        label.palette.setColor(QPalette::ButtonText, ink.text);
        if (button->features.testFlag(QStyleOptionToolButton::HasMenu)) {
            const int room = option->fontMetrics.height() * 3 / 4;
            label.rect.setRight(option->rect.right() - room);
            const QRectF arrow(label.rect.right() - room / 4.0, 1, room, option->rect.height());
            drawSymbol(painter, Glyph::Down, mirrored(arrow, option->rect), room * 0.7, ink.text);
            label.rect = visualRect(option->direction, option->rect, label.rect);
        }
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
    } else if (control == CC_ComboBox) {
        drawField(painter, *option);
        drawArrow(Glyph::Down, SC_ComboBoxArrow);
    } else if (control == CC_SpinBox) {
        drawField(painter, *option);
        drawArrow(Glyph::Up, SC_SpinBoxUp);
        drawArrow(Glyph::Down, SC_SpinBoxDown);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawPlate(painter, *option, slider.adjusted(3, 3, -3, -3), option->palette.dark(), Qt::NoPen);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace wordle
