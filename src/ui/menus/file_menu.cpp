#include "ui/menus/file_menu.h"

#include "ui/dialogs/list_details_dialog.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"
#include "wordlist/builtin.h"

#include <QFileDialog>
#include <QMessageBox>

namespace wordle {
namespace {

/// Beside the program on Windows and in a build, under share/ on Linux, in the bundle on macOS.
QString samplesFolder()
{
    const QDir program(QCoreApplication::applicationDirPath());
    for (const char *place : {"samples", "../share/wordle/samples", "../Resources/samples"})
        if (program.exists(place))
            return QDir::cleanPath(program.filePath(place));
    return QDir::homePath();
}

QFileDialog *fileDialog(QWidget *window, const QString &title, const QString &start, const QString &filter)
{
    auto *dialog = new QFileDialog(window, title, start, filter);

    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

} // namespace

FileMenu::FileMenu(const Stage &stage) : QMenu(tr("&File"), stage.window), m_stage(stage)
{
    Session &session = stage.session;
    addCommand(this, tr("&Open Word List…"), QKeySequence::Open, [this] { chooseList(); });
    QMenu *recent = addMenu(tr("&Recent Lists"));
    QMenu *builtin = addMenu(tr("&Built-in List"));
    for (const QString &tag : builtinLanguages())
        addCommand(builtin, Wording::language(tag), {}, [&session, tag] { session.useBuiltin(tag); });
    QAction *details = addCommand(this, tr("List &Details…"), {}, [this] { showDetails(); });
    addSeparator();
    addCommand(this, tr("&Export History…"), {}, [this] { exportHistory(); });
    addCommand(this, tr("&Import History…"), {}, [this] { importHistory(); });
    addCommand(this, tr("&Clear History…"), {}, [this] { clearHistory(); });
    connect(this, &QMenu::aboutToShow, this, [this, recent, details] {
        fillRecent(recent);
        details->setEnabled(!m_stage.session.words().isBuiltin());
    });

    stage.message.follow(session.library().reading(), tr("Reading the word list…"));
    stage.message.follow(m_transfer, tr("Copying the history…"));
    connect(&stage.message, &MessageLine::cancelled, this, [&session] {
        if (!session.model().hasGame())
            session.newGame();
    });
    connect(&session, &Session::listOpened, this, &FileMenu::listOpened);
    connect(&session, &Session::listFailed, this,
            [this](const QString &path, ReadProblem problem) { m_stage.message.say(failure(path, problem)); });
    connect(&session, &Session::listLost, this, [this](const QString &path, ReadProblem problem) {
        m_stage.message.add(failure(path, problem) + ' ' + tr("The built-in list is in use instead."));
    });
}

void FileMenu::chooseList()
{
    const QList<KnownList> known = m_stage.session.settings().knownLists();
    const QString last = known.isEmpty() ? QString() : QFileInfo(known.first().path).path();
    QFileDialog *dialog =
        fileDialog(m_stage.window, tr("Open Word List"), QFileInfo::exists(last) ? last : samplesFolder(), {});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { m_stage.session.openList(path); });
    present(dialog);
}

void FileMenu::fillRecent(QMenu *menu)
{
    constexpr int mostShown = 8;
    menu->clear();
    for (const KnownList &known : m_stage.session.settings().knownLists().mid(0, mostShown))
        addCommand(menu, withoutMnemonics(QFileInfo(known.path).fileName()), {},
                   [this, known] { m_stage.session.openList(known); });
    menu->setEnabled(!menu->isEmpty());
}

void FileMenu::showDetails()
{
    Session &session = m_stage.session;
    if (session.words().isBuiltin())
        return;
    auto *dialog = openDialog<ListDetailsDialog>(session.words(), session.settings().knownList(session.words().path()),
                                                 m_stage.window);
    connect(dialog, &QDialog::accepted, this, [&session, dialog] { session.openList(dialog->corrected()); });
}

void FileMenu::listOpened()
{
    const WordSource &words = m_stage.session.words();
    const QString read = tr("Read %Ln word(s)", nullptr, words.secrets(anyLength)->size());
    const QString skipped = tr("skipped %Ln entry(s)", nullptr, words.report().skippedCount());
    m_stage.message.say(read + ", " + skipped + '.', tr("Details…"), [this] { showDetails(); });
}

QString FileMenu::failure(const QString &path, ReadProblem problem)
{
    return tr("Cannot use “%1”.").arg(QFileInfo(path).fileName()) + ' ' + describe(problem);
}

void FileMenu::exportHistory()
{
    QFileDialog *dialog = fileDialog(m_stage.window, tr("Export History"), QDir::home().filePath("wordle-history.json"),
                                     tr("History files (*.json)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setDefaultSuffix("json");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        m_stage.session.history().flush();
        m_transfer.start([file, history = m_stage.session.history().path()](
                             Progress &progress) { return wordle::exportHistory(history, file, progress); },
                         [this](const TransferResult &result) {
                             const int *count = std::get_if<int>(&result);
                             m_stage.message.say(count ? tr("Exported %Ln game(s).", nullptr, *count)
                                                       : failure(std::get<TransferProblem>(result)));
                         });
    });
    present(dialog);
}

void FileMenu::importHistory()
{
    QFileDialog *dialog =
        fileDialog(m_stage.window, tr("Import History"), QDir::homePath(), tr("History files (*.json)"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        m_transfer.start([file, history = m_stage.session.history().path()](
                             Progress &progress) { return wordle::importHistory(history, file, progress); },
                         [this](const TransferResult &result) {
                             m_stage.session.recorder().catchUp();
                             const int *count = std::get_if<int>(&result);
                             m_stage.message.say(count ? tr("Imported %Ln game(s).", nullptr, *count)
                                                       : failure(std::get<TransferProblem>(result)));
                         });
    });
    present(dialog);
}

void FileMenu::clearHistory()
{
    auto *box = new QMessageBox(QMessageBox::Warning, tr("Clear History"),
                                tr("Delete all games and statistics? This cannot be undone."), QMessageBox::Cancel,
                                m_stage.window);

    connect(box->addButton(tr("Delete All"), QMessageBox::DestructiveRole), &QPushButton::clicked, this, [this] {
        m_transfer.cancel();
        const bool cleared = m_stage.session.history().clear();
        if (cleared && m_stage.model().record().isBegun())
            m_stage.session.newGame();
        m_stage.message.say(cleared ? tr("The history is empty now.") : failure(TransferProblem::CannotWrite));
    });
    box->setDefaultButton(QMessageBox::Cancel);
    present(box);
}

QString FileMenu::failure(TransferProblem problem)
{
    switch (problem) {
    case TransferProblem::CannotRead:
        return tr("The file cannot be read. Nothing was changed.");
    case TransferProblem::CannotWrite:
        return tr("Cannot write: the disk is full, or the folder cannot be written to.");
    case TransferProblem::TooLarge:
        return tr("The file is too large to be a history. Nothing was changed.");
    case TransferProblem::NotAnExport:
        return tr("The file is not an exported history. Nothing was changed.");
    case TransferProblem::Damaged:
        return tr("A game in the file is damaged. Nothing was changed.");
    case TransferProblem::Newer:
        return tr("The history comes from a newer version. Nothing was changed.");
    case TransferProblem::Cancelled:
        break;
    }
    return {};
}

} // namespace wordle
