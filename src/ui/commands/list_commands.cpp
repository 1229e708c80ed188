#include "ui/commands/list_commands.h"

#include "ui/dialogs/list_details_dialog.h"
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

ListCommands::ListCommands(Session &session, MessageLine &message, QWidget *window)
    : Commands(window), m_session(session), m_message(message)
{
    open = add(tr("&Open Word List…"), QKeySequence::Open, [this] { chooseFile(); });
    details = add(tr("List &Details…"), {}, [this] { showDetails(); });
    for (const QString &tag : builtinLanguages()) {
        languages += add(Wording::language(tag), {}, [&session, tag] { session.useBuiltin(tag); });
        languages.last()->setData(tag);
    }
    makeChoice(languages);

    message.follow(session.library().reading(), tr("Reading the word list…"));
    connect(&session.model(), &WordleModel::changed, this, &ListCommands::refresh);
    connect(&session.lists(), &ListChoice::opened, this, &ListCommands::reportOpened);
    connect(&session, &Session::listFailed, this,
            [this](const QString &path, ReadProblem problem) { reportFailure(path, problem, {}); });
    connect(&session.lists(), &ListChoice::lost, this, [this](const QString &path, ReadProblem problem) {
        reportFailure(path, problem, tr("The built-in list is in use instead."));
    });
    refresh();
}

void ListCommands::refresh()
{
    const WordSource &words = m_session.words();
    details->setEnabled(!words.isBuiltin());
    for (QAction *language : std::as_const(languages))
        language->setChecked(words.list() == KnownList::builtin(language->data().toString()));
}

QList<QAction *> ListCommands::recent()
{
    constexpr int mostShown = 8;
    qDeleteAll(std::exchange(m_recent, {}));
    for (const KnownList &list : m_session.lists().recent().mid(0, mostShown))
        m_recent += add(withoutMnemonics(Wording::list(list.path, {})), {}, [this, list] { m_session.openList(list); });
    return m_recent;
}

void ListCommands::chooseFile()
{
    const QList<KnownList> known = m_session.lists().recent();
    const QString last = known.isEmpty() ? QString() : QFileInfo(known.first().path).path();
    auto *dialog = new QFileDialog(window(), tr("Open Word List"), QFileInfo::exists(last) ? last : samplesFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) { m_session.openList(path); });
    present(dialog);
}

void ListCommands::offerPasted(const QString &text)
{
    const auto play = [this, text] {
        const QString path = m_session.library().keepPasted(text, tr("Pasted list"));
        if (path.isEmpty())
            m_message.say(tr("The list cannot be kept: the disk is full, or the folder cannot be written to."));
        else
            m_session.openList(path);
    };
    m_message.say(tr("Play the pasted words as a list?"), {tr("Play Them"), play});
}

void ListCommands::showDetails()
{
    auto *dialog = openDialog<ListDetailsDialog>(m_session.words(), m_session.words().list(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_session.openList(dialog->corrected()); });
}

void ListCommands::reportOpened()
{
    refresh();
    const WordSource &words = m_session.words();
    if (words.isBuiltin())
        return;
    const QString read = tr("Read %Ln word(s)", nullptr, words.secrets(anyLength)->size());
    const QString skipped = tr("skipped %Ln entry(s)", nullptr, words.report().skippedCount());
    QString text = read + ", " + skipped + '.';
    if (isUnknownTag(words.list().language))
        text += ' ' + tr("The language “%1” is not known, so every letter is its own.").arg(words.list().language);
    else if (words.language().tag != builtinLanguages().first())
        text += ' ' + tr("Language: %1.").arg(Wording::language(words.language().tag));
    m_message.say(text, {tr("Details…"), [this] { details->trigger(); }});
}

void ListCommands::reportFailure(const QString &path, ReadProblem problem, const QString &sequel)
{
    const QString cause = tr("Cannot use “%1”.").arg(Wording::list(path, {})) + ' ' + describe(problem);
    const auto tell = [this, text = (cause + ' ' + sequel).trimmed()] { m_message.add(text); };
    // At launch the first game may be yet to come, and would wipe the message.
    if (!m_session.model().hasGame()) {
        connect(&m_session.model(), &WordleModel::gameStarted, this, tell, Qt::SingleShotConnection);
        return;
    }
    if (sequel.isEmpty())
        m_message.say(cause);
    else
        tell();
}

} // namespace wordle
