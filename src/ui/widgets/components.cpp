#include "ui/widgets/components.h"

#include "ui/widgets/accessibility.h"

#include <QAction>
#include <QFocusEvent>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace wordle {
namespace {

/// Draws a glyph in the text colour of the moment, at any size.
class GlyphIcon : public QIconEngine
{
public:
    GlyphIcon(Glyph glyph, const Look &look) : m_glyph(glyph), m_look(look) {}

    [[nodiscard]] QIconEngine *clone() const override { return new GlyphIcon(m_glyph, m_look); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter->setPen(m_look.colours.page.text);
        drawGlyph(*painter, m_glyph, QRectF(box).center(), box.width() * 0.85);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
    const Look &m_look;
};

} // namespace

Text::Text(const QString &text, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
}

Text *Text::quiet()
{
    setForegroundRole(QPalette::PlaceholderText);
    return this;
}

Card::Card(QWidget *parent, QAccessible::Role role) : QWidget(parent)
{
    setAccessibleRole(this, role);
    setFocusPolicy(Qt::TabFocus);
    new QVBoxLayout(this);
}

void Card::addToName(const QString &sentence)
{
    setAccessibleName(joinSentences({accessibleName(), sentence}).simplified());
}

void Card::focusInEvent(QFocusEvent *event)
{
    m_isTabbedTo = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    // The ring is for those who move by Tab. A card that merely opens with the focus has none.
    const bool showsFocus = hasFocus() && m_isTabbedTo;
    const qreal radius = fontMetrics().height() * 0.55;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(showsFocus ? QPen(palette().link(), 2) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), radius, radius);
}

QWidget *figureRow(const QList<Figure> &figures, QWidget *parent)
{
    auto *row = new QWidget(parent);
    setAccessibleRole(row, QAccessible::Graphic);
    auto *grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    QStringList spoken;
    for (const auto &[name, value] : figures) {
        const int column = int(spoken.size());
        auto *number = new Number(value, row);
        number->setWordWrap(false);
        grid->addWidget(number, 0, column, Qt::AlignCenter);
        Text *caption = (new Text(name, row))->quiet();
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        grid->addWidget(caption, 1, column);
        grid->setColumnStretch(column, 1);
        spoken += name + ' ' + value;
    }
    row->setAccessibleName(spoken.join(", "));
    return row;
}

QHBoxLayout *buttonRow(const QList<QAbstractButton *> &buttons)
{
    auto *row = new QHBoxLayout;
    for (QAbstractButton *button : buttons) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return row;
}

void setPrimary(QAbstractButton *button, bool primary)
{
    button->setProperty("primary", primary);
    button->update();
}

QToolButton *actionButton(QAction *action, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    return button;
}

QToolButton *glyphButton(Glyph glyph, QAction *action, const Look &look, QWidget *parent)
{
    const QString name = action->iconText().remove(u'…');
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setIcon(QIcon(new GlyphIcon(glyph, look)));
    action->setIconVisibleInMenu(false);
    action->setToolTip(keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys));

    QToolButton *button = actionButton(action, parent);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    button->setAccessibleName(name);
    return button;
}

void setNote(QLabel *note, const QString &text)
{
    if (note->text() != text && note->isVisible())
        announce(note, text);
    note->setText(text);
}

QString inOurDirection(const QString &text)
{
    constexpr QChar rightToLeftMark(0x200F);
    return QGuiApplication::isRightToLeft() ? rightToLeftMark + text : text;
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void chainTabOrder(const QList<QWidget *> &parts)
{
    QWidget *previous = nullptr;
    for (QWidget *part : parts) {
        if (!part)
            continue;
        for (QWidget *widget : QList{part} + part->findChildren<QWidget *>()) {
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || widget->window() != part->window())
                continue;
            if (previous)
                QWidget::setTabOrder(previous, widget);
            previous = widget;
        }
    }
}

} // namespace wordle
