#include "ui/widgets/spoken_controls.h"

#include "ui/platform.h"
#include "ui/widgets/accessibility.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QTimer>

#include <functional>
#include <utility>

namespace wordle {
namespace {

/// Calls a function just before a control handles a kind of event, if a screen reader is listening.
class BeforeEvent : public QObject
{
public:
    BeforeEvent(QWidget *control, QEvent::Type type, std::function<void()> call)
        : QObject(control), m_type(type), m_call(std::move(call))
    {
        control->installEventFilter(this);
    }

    bool eventFilter(QObject * /*control*/, QEvent *event) override
    {
        if (event->type() == m_type && QAccessible::isActive())
            m_call();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_call;
};

/// Qt gives Orca a drop-down's value in place of its name. Orca 43 also skips the value of one that has a label, and
/// is silent when a key changes it.
void speakDropDown(QComboBox *box)
{
    // Without the full stop, Orca would skip a description as said already.
    const auto describe = [box](const QString &text) { box->setAccessibleDescription(text + '.'); };
    const bool isLabelled = box->accessibleName().isEmpty();
    if (!isLabelled)
        describe(box->accessibleName());
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0) // Later builds need a newer Orca.
    if (isLabelled) {
        describe(box->currentText());
        QObject::connect(box, &QComboBox::currentTextChanged, box, describe);
    }
    new BeforeEvent(box, QEvent::KeyPress, [box] {
        QTimer::singleShot(0, box, [box, before = box->currentIndex()] {
            if (box->currentIndex() != before)
                announce(box, box->currentText());
        });
    });
#endif
}

/// Qt reports that a list has the focus, but not which row. The row must follow the list, or it would be cut short.
void speakList(QAbstractItemView *list)
{
    const auto reportRow = [list] {
        const QModelIndex current = list->currentIndex();
        QAccessibleTableInterface *table = QAccessible::queryAccessibleInterface(list)->tableInterface();
        if (!table || !current.isValid() || !list->hasFocus())
            return;
        if (QAccessibleInterface *cell = table->cellAt(current.row(), current.column())) {
            QAccessibleEvent event(cell, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    };
    new BeforeEvent(list, QEvent::FocusIn, [list, reportRow] { QTimer::singleShot(0, list, reportRow); });
}

/// Qt first reports an empty field's caret as Tab enters it, and Orca follows a caret into a field without a word.
void speakField(QLineEdit *field)
{
    if (field->text().isEmpty())
        field->setCursorPosition(0); // Reports it now instead.
}

} // namespace

void speakControlsOf(QWidget *dialog)
{
    if (onMacOs || onWindows)
        return;
    for (auto *box : dialog->findChildren<QComboBox *>())
        speakDropDown(box);
    for (auto *list : dialog->findChildren<QAbstractItemView *>())
        if (list->window() == dialog->window()) // Not the list of a drop-down.
            speakList(list);
    for (auto *field : dialog->findChildren<QLineEdit *>())
        speakField(field);
}

} // namespace wordle
