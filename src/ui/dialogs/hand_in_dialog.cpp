#include "ui/dialogs/hand_in_dialog.h"

#include "model/hand_in.h"
#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/widgets/components.h"
#include "ui_hand_in_form.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace wordle {

void HandInDialog::offer(Session &session, const GameRecord &record, QWidget *window, const Saving::Report &report)
{
    if (const auto submission = session.submission(record))
        openDialog<HandInDialog>(session, *submission, report, window);
    else
        report(tr("Your answers cannot be read just now. Try again when your history is back."));
}

HandInDialog::HandInDialog(Session &session, Submission submission, Saving::Report report, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::HandInForm>()), m_session(session),
      m_submission(std::move(submission)), m_report(std::move(report))
{
    m_form->setupUi(this);
    reserveLines(m_form->note, 2);
    m_form->standing->setText(
        tr("You have done %1 of %n word(s). Your teacher will see the first time that you played each.", nullptr,
           int(m_submission.attempts.size()))
            .arg(m_submission.finishedWords()));
    m_form->buttons->button(QDialogButtonBox::Ok)->setText(tr("Hand In"));
    m_form->name->setMaxLength(maxHomeworkName);
    m_form->name->setText(session.settings().get(setting::pupilName));

    QStringList folders{session.settings().get(setting::handInFolder),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)};
    folders.removeIf([](const QString &folder) { return !QFileInfo(folder).isDir(); });
    setFolder(folders.value(0, QDir::homePath()));
    connect(m_form->folder, &QPushButton::clicked, this, [this] {
        auto *picker = new QFileDialog(this, tr("Choose a Folder"), m_folder);
        picker->setFileMode(QFileDialog::Directory);
        connect(picker, &QFileDialog::fileSelected, this, &HandInDialog::setFolder);
        present(picker);
    });
}

HandInDialog::~HandInDialog() = default;

void HandInDialog::setFolder(const QString &folder)
{
    m_folder = folder;
    const QString name =
        QFileInfo(folder).fileName().isEmpty() ? QDir::toNativeSeparators(folder) : GameText::listName(folder);
    m_form->folder->setText(withoutMnemonics(name) + u'…');
    m_form->folder->setAccessibleName(tr("Save in: %1").arg(name));
}

void HandInDialog::accept()
{
    m_submission.pupil = m_form->name->text().simplified();
    m_submission.handedIn = m_session.clock().now();
    if (m_submission.pupil.isEmpty()) {
        setNote(m_form->note, tr("Type your name, so that your teacher knows whose work this is."));
        m_form->name->setFocus();
        return;
    }
    const QString path = pathForResult(m_submission, m_folder);
    if (const QString failure = Saving::write(path, toFile(m_submission)); !failure.isEmpty()) {
        setNote(m_form->note, failure);
        return;
    }
    m_session.settings().set(setting::pupilName, m_submission.pupil);
    m_session.settings().set(setting::handInFolder, m_folder);
    QDialog::accept();
    m_report(tr("Saved as “%1” in %2. Now send that file to your teacher.")
                 .arg(GameText::listName(path), GameText::listName(m_folder)));
}

} // namespace wordle
