#pragma once

#include "ui/theme/look.h"
#include "ui/widgets/drawing.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

// The small parts that the window, its pages and its dialogs are all made of.
namespace wordle {

/// A wrapping label that never reads its text as HTML, since words, meanings and file names are the player's.
class Text : public QLabel
{
    Q_OBJECT

public:
    Text(const QString &text, QWidget *parent);
    explicit Text(QWidget *parent) : Text({}, parent) {}

    /// Makes it secondary text, and returns it.
    Text *quiet();
};

// The type scale. Appearance gives each of these classes its font.

class Heading : public Text
{
    Q_OBJECT

public:
    using Text::Text;
};

class Title : public Text
{
    Q_OBJECT

public:
    using Text::Text;
};

class Number : public Text
{
    Q_OBJECT

public:
    using Text::Text;
};

/// A panel that Tab stops on, so that a screen reader reads out its accessible name. Its parts go into column().
class Card : public QWidget
{
    Q_OBJECT

public:
    /// Not a Grouping, whose name Orca 48 leaves out when the focus enters a page.
    explicit Card(QWidget *parent, QAccessible::Role role = QAccessible::Section);

    [[nodiscard]] QVBoxLayout *column() const { return static_cast<QVBoxLayout *>(layout()); }
    /// Adds a label of that class, and adds its text to the card's name.
    template <typename Label>
    Label *addLabel(const QString &text)
    {
        auto *label = new Label(text, this);
        column()->addWidget(label);
        addToName(text);
        return label;
    }
    void addToName(const QString &sentence);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_isTabbedTo = false;
};

struct Figure {
    QString name;
    QString value;
};

/// Large numbers side by side, each above its name. Its accessible name reads them all.
[[nodiscard]] QWidget *figureRow(const QList<Figure> &figures, QWidget *parent);
/// Buttons that share a row evenly.
[[nodiscard]] QHBoxLayout *buttonRow(const QList<QAbstractButton *> &buttons);
/// Draws the button as the one that most players want.
void setPrimary(QAbstractButton *button, bool primary = true);
/// A button with the action's text, which follows it.
[[nodiscard]] QToolButton *actionButton(QAction *action, QWidget *parent);
/// A flat button with only a glyph. Its tooltip gives the action's key.
[[nodiscard]] QToolButton *glyphButton(Glyph glyph, QAction *action, const Look &look, QWidget *parent);

/// Shows a remark on what has been entered, and speaks it.
void setNote(QLabel *note, const QString &text);
/// Makes text run in the interface's direction, even if it begins with a name in another script.
[[nodiscard]] QString inOurDirection(const QString &text);

/// Text for a menu or a button, where & would mark a key.
[[nodiscard]] QString withoutMnemonics(QString text);
/// Makes Tab visit these widgets, and all that is in them, in this order. Null ones are skipped.
void chainTabOrder(const QList<QWidget *> &parts);

} // namespace wordle
