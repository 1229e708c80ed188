#include "ui/commands/history_commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/pages/history_page.h"
#include "ui/pages/statistics_page.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui/text/punctuation.h"

#include <QFileDialog>

namespace wordle {

HistoryCommands::HistoryCommands(const CommandContext &context) : Commands(context)
{
    statistics =
        add("statistics", tr("Stat&istics"), Qt::CTRL | Qt::Key_S, [this] { pages.open(new StatisticsPage(session)); });
    browse = add("history", tr("Hist&ory"), {}, [this] { pages.open(new HistoryPage(session, look)); });
    exportAll = add("export", tr("&Export History…"), {}, [this] { chooseFile(Backups::Task::Export); });
    importAll = add("import", tr("&Import History…"), {}, [this] { chooseFile(Backups::Task::Import); });
    clearAll = add("clear", tr("&Clear History…"), {}, [this] {
        present(ask(tr("Clear History"), tr("Delete all games, statistics and pasted lists? This cannot be undone."),
                    tr("Delete All"), [this] { clear(); }));
    });
    startAfresh = add("startAfresh", tr("Start a &New History…"), {}, [this] {
        const QString question =
            tr("If your history is on a drive that isn’t connected, connect it, and your games will be saved there.\n\n"
               "If you deleted it on purpose, you can start a new one.");
        present(ask(tr("Start a New History"), question, tr("Start a New History"), [this] {
            if (const Fault fault = session.startAfresh(); fault != Fault::None)
                line.say({HistoryText::unchanged(fault)});
        }));
    });
    quit = add("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window->close(); });
    quit->setMenuRole(QAction::QuitRole);

    const auto refresh = [this] { startAfresh->setVisible(session.history().status().reading == Fault::Missing); };
    connect(&session.history(), &History::statusChanged, this, refresh);
    refresh();

    showProgressOf(session.backups().job(), tr("Copying your history…"));
    connect(&session.backups().job(), &Job::started, this, [this] { m_quitsAfterCopying = false; });
    connect(&session.backups(), &Backups::finished, this, &HistoryCommands::report);
    connect(&session, &Session::waitingForHistory, this,
            [this] { line.say({tr("Waiting until your history can be read…")}); });
    // Queued, so that it follows the words about the move that brought it on.
    connect(
        &session, &Session::gameDuplicated, this,
        [this] { line.say({tr("This game was also played with other guesses, so both are kept.")}); },
        Qt::QueuedConnection);
}

QMessageBox *HistoryCommands::ask(const QString &title, const QString &question, const QString &yes,
                                  const std::function<void()> &act)
{
    auto *box = new QMessageBox(QMessageBox::Warning, title, question, QMessageBox::Cancel, window);
    connect(box->addButton(yes, QMessageBox::DestructiveRole), &QPushButton::clicked, this, act);
    box->setDefaultButton(QMessageBox::Cancel);
    return box;
}

void HistoryCommands::chooseFile(Backups::Task task)
{
    auto *dialog = new QFileDialog(window, tr("Import History"), QDir::homePath(), tr("History files") + " (*.json)");
    if (task == Backups::Task::Import) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setWindowTitle(tr("Export History"));
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("json");
        dialog->selectFile(task == Backups::Task::Export ? "wordle-history.json" : "wordle-unsaved-games.json");
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, task](const QString &file) {
        if (!session.backups().start(task, file))
            line.say({tr("Your history is still being copied. Try again when that’s done.")});
    });
    present(dialog);
}

void HistoryCommands::report(Backups::Task task, const TransferResult &result)
{
    if (m_quitsAfterCopying && std::holds_alternative<int>(result) && task != Backups::Task::ExportUnsaved)
        window->close();
    else if (task != Backups::Task::ExportUnsaved)
        line.say({HistoryText::transfer(task, result)});
    else if (std::holds_alternative<int>(result) || session.saveNow())
        quitAnyway();
    else
        askBeforeQuitting(HistoryText::transfer(task, result));
}

void HistoryCommands::clear()
{
    const auto left = session.clearHistory();
    if (left.failed()) {
        line.say({HistoryText::unchanged(left.fault())});
        return;
    }
    QStringList names;
    for (const QString &path : left.value())
        names += GameText::listName(path);
    line.say({names.isEmpty() ? tr("History cleared.")
                              : tr("Your games are cleared, but these files could not be deleted: %1.")
                                    .arg(Punctuation::withCommas(names))});
}

bool HistoryCommands::mayClose()
{
    m_quitsAfterCopying = session.backups().job().isRunning();
    if (m_quitsAfterCopying)
        return false;
    if (std::exchange(m_quitConfirmed, false) || session.saveNow())
        return true;
    if (!m_quitQuestion || !m_quitQuestion->isVisible())
        askBeforeQuitting(HistoryText::status(session.history().status()));
    return false;
}

void HistoryCommands::askBeforeQuitting(const QString &reason)
{
    const QString loss = tr("If you quit now, you’ll lose the latest moves of %Ln game(s). You can export them to a "
                            "file, and import it later.",
                            nullptr, int(session.history().unsaved().games.size()));
    m_quitQuestion = ask(tr("Unsaved Games"), reason + "\n\n" + loss, tr("&Quit Anyway"), [this] { quitAnyway(); });
    QPushButton *exportThem = m_quitQuestion->addButton(tr("&Export and Quit…"), QMessageBox::AcceptRole);
    connect(
        exportThem, &QPushButton::clicked, this, [this] { chooseFile(Backups::Task::ExportUnsaved); },
        Qt::QueuedConnection);
    m_quitQuestion->setDefaultButton(exportThem);
    present(m_quitQuestion);
}

void HistoryCommands::quitAnyway()
{
    m_quitConfirmed = true;
    QMetaObject::invokeMethod(window, &QWidget::close, Qt::QueuedConnection); // Once the question has gone.
}

} // namespace wordle
