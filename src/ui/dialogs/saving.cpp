#include "ui/dialogs/saving.h"

#include "core/csv.h"
#include "homework/homework_file.h"
#include "model/hand_in.h"
#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/widgets/components.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QSaveFile>

namespace wordle {

void Saving::ask(QWidget *page, const QString &title, const QString &filter, const QString &path, const Report &chosen)
{
    const QFileInfo suggestion(path);
    auto *dialog =
        new QFileDialog(page->window(), title, suggestion.path(), filter + " (*." + suggestion.suffix() + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestion.suffix());
    dialog->selectFile(suggestion.fileName());
    QObject::connect(dialog, &QFileDialog::fileSelected, page, chosen);
    present(dialog);
}

QString Saving::write(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    const bool isSaved = file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.commit();
    return isSaved ? QString() : tr("The file cannot be saved: %1").arg(file.errorString());
}

QLayout *Saving::tableButtons(QWidget *page, const QList<QStringList> &rows, const QString &path, const Report &report)
{
    auto *copy = new QPushButton(tr("Copy"), page);
    QObject::connect(copy, &QPushButton::clicked, page, [rows, report] {
        QGuiApplication::clipboard()->setText(toCsv(rows, '\t'));
        report(tr("Copied. Paste it into a message or a spreadsheet."));
    });

    const auto save = [rows, report](const QString &chosen) {
        // Excel needs the byte-order mark to read UTF-8, and semicolons wherever decimals have a comma.
        const QChar separator = QLocale::system().decimalPoint() == "," ? u';' : u',';
        const QString failure = write(chosen, "\xEF\xBB\xBF" + toCsv(rows, separator).toUtf8());
        report(failure.isEmpty() ? tr("Saved.") : failure);
    };
    auto *saveAs = new QPushButton(tr("Save as CSV…"), page);
    QObject::connect(saveAs, &QPushButton::clicked, page,
                     [page, path, save] { ask(page, tr("Save the Table"), tr("CSV files"), path + ".csv", save); });
    return buttonRow({copy, saveAs});
}

void Saving::assignment(QWidget *page, const Assignment &assignment, const QString &folder, const Report &report)
{
    const QString path = QDir(folder).filePath(fileNameFor(assignment.title) + ".wordle");
    ask(page, tr("Save the Assignment"), tr("Assignments"), path, [assignment, report](QString chosen) {
        // The picker adds the ending only to a name without a dot. It has not asked about replacing the longer name.
        const bool isRenamed = !isHomeworkFile(chosen);
        if (isRenamed)
            chosen += ".wordle";
        if ((isRenamed && QFileInfo::exists(chosen)) || std::holds_alternative<Submission>(readHomework(chosen))) {
            report(tr("“%1” is in use. Choose another name.").arg(GameText::listName(chosen)));
            return;
        }
        const QString failure = write(chosen, toFile(assignment));
        report(failure.isEmpty() ? tr("Saved. Send “%1” to your pupils.").arg(GameText::listName(chosen)) : failure);
    });
}

} // namespace wordle
