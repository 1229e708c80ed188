#include "ui/dialogs/dialog.h"

#include "ui/platform.h"
#include "ui/text/game_text.h"
#include "ui/theme/look.h"
#include "ui/widgets/spoken_controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>

namespace wordle {
namespace {

void fitToScreen(QDialog *dialog)
{
    const QSize room = dialog->parentWidget()->screen()->availableSize() - QSize(0, 40); // Less a title bar.
    for (auto *buttons : dialog->findChildren<QDialogButtonBox *>())
        if (buttons->sizeHint().width() > room.width() - 2 * lineHeight(dialog->font()))
            buttons->setOrientation(Qt::Vertical);

    QSize size = dialog->size();
    if (!dialog->testAttribute(Qt::WA_Resized)) { // Qt would squeeze it into two thirds of the screen.
        dialog->ensurePolished();
        size = dialog->sizeHint().boundedTo(room);
        if (dialog->hasHeightForWidth())
            size.setHeight(dialog->heightForWidth(size.width()));
    }
    dialog->resize(size.boundedTo(room));
}

} // namespace

void present(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setPalette(dialog->parentWidget()->palette());
    speakControlsOf(dialog);
    fitToScreen(dialog);
    // On macOS open() makes a sheet, which has no title. That suits only the system's own dialogs.
    if (onMacOs && !qobject_cast<QFileDialog *>(dialog) && !qobject_cast<QMessageBox *>(dialog)) {
        dialog->setModal(true);
        dialog->show();
    } else {
        dialog->open();
    }
    // A box that passes the focus on to its default button can send Tab round in a circle (Qt 6.4).
    for (auto *box : dialog->findChildren<QDialogButtonBox *>()) {
        box->setFocusProxy(nullptr);
        box->setFocusPolicy(Qt::NoFocus);
    }
}

void reserveLines(QLabel *note, int lines)
{
    note->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    note->setMinimumSize(lineHeight(note->window()->font()) * 18, note->fontMetrics().lineSpacing() * lines);
}

void fillWithRules(QComboBox *box, Rule current)
{
    for (const Rule rule : allRules())
        box->addItem(GameText::rule(rule), ruleName(rule));
    box->setCurrentIndex(box->findData(ruleName(current)));
}

Rule chosenRule(const QComboBox *box)
{
    return *parseRule(box->currentData().toString());
}

} // namespace wordle
