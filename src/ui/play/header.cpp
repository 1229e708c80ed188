#include "ui/play/header.h"

#include "ui/parts/action_button.h"
#include "ui/parts/widgets.h"

#include <algorithm>

namespace wordle {
namespace {

/// Bold text that is shortened to fit, and then the sign of a drop-down.
class TitleButton : public KeyButton
{
public:
    TitleButton(const Look &look, QWidget *parent) : KeyButton(QString(), look, parent) {}

    [[nodiscard]] QSize sizeHint() const override
    {
        return {QFontMetrics(bold()).horizontalAdvance(accessibleName()) + height() + 2, height()};
    }

protected:
    void drawFace(QPainter &painter) override
    {
        const QRect words = rect().adjusted(height() / 4, 0, -height() * 3 / 4, 0);
        painter.setFont(bold());
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, words.width()));
        drawGlyph(painter, Glyph::Down, {width() - height() * 0.4, height() * 0.53}, height() * 0.34);
    }

private:
    [[nodiscard]] QFont bold() const
    {
        QFont type = font();
        type.setBold(true);
        type.setPixelSize(std::max(1, height() / 2));
        return type;
    }
};

} // namespace

Header::Header(QMenu *games, const QList<std::pair<Glyph, QAction *>> &commands, const Look &look, QWidget *parent)
    : QWidget(parent), m_title(new TitleButton(look, this))
{
    m_title->setObjectName("title");
    m_title->setFlat(true);
    m_title->setToolTip(tr("Choose what to play"));
    m_title->setAccessibleDescription(m_title->toolTip());
    connect(m_title, &KeyButton::clicked, games,
            [this, games] { games->popup(m_title->mapToGlobal(m_title->rect().bottomLeft())); });
    for (const auto &[glyph, action] : commands) {
        auto *button = new ActionButton(glyph, look, this);
        button->setAction(action);
        button->setFlat(true);
        m_buttons += button;
    }
    m_terms = new FittedLabel("status", this);
    m_terms->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_terms->setForegroundRole(QPalette::PlaceholderText);
}

void Header::setCaption(const QString &title, const QString &terms)
{
    m_title->setAccessibleName(title);
    m_title->update();
    m_terms->setFullText(terms);
    m_terms->setAccessibleName(terms);
    if (testAttribute(Qt::WA_Resized))
        placeParts();
}

void Header::resizeEvent(QResizeEvent * /*event*/)
{
    placeParts();
}

void Header::placeParts()
{
    const int side = fontMetrics().height() * 2;
    const int buttonsLeft = width() - side * int(m_buttons.size());
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setGeometry(buttonsLeft + index * side, 0, side, side);
    m_title->resize(side, side); // Its type follows its height.
    m_title->resize(std::min(m_title->sizeHint().width(), buttonsLeft), side);
    m_terms->setGeometry(side / 4, side, width() - side / 4, height() - side);
}

} // namespace wordle
