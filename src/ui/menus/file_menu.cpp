#include "ui/menus/file_menu.h"

#include "ui/dialogs/list_details_dialog.h"
#include "ui/menus/history_entries.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"
#include "wordlist/builtin.h"

#include <QFileDialog>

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
    new HistoryEntries(stage, this);
    connect(this, &QMenu::aboutToShow, this, [this, recent, details] {
        fillRecent(recent);
        details->setEnabled(!m_stage.session.words().isBuiltin());
    });

    stage.message.follow(session.library().reading(), tr("Reading the word list…"));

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
    auto *dialog =
        new QFileDialog(m_stage.window, tr("Open Word List"), QFileInfo::exists(last) ? last : samplesFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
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

} // namespace wordle
