#include "ui/commands/list_commands.h"

#include "model/run.h"
#include "ui/dialogs/list_details_dialog.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"
#include "wordlist/builtin.h"

#include <QFileDialog>
#include <QTimer>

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
    details = add(tr("List &Details…"), {}, [this] { showDetails(m_session.words().list()); });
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
    connect(&session.lists(), &ListChoice::guessesLost, this, [this](const QString &path, ReadProblem problem) {
        reportFailure(path, problem, tr("Its words are not accepted as guesses."));
    });
    connect(&session.lists(), &ListChoice::readAfterEdit, this, [this](std::optional<ReadProblem> problem) {
        if (problem)
            reportFailure(m_session.words().path(), *problem, tr("Its former words are still in use."));
        else
            reportRead(tr("The list was edited.") + ' ');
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
    dialog->setNameFilters(ListDetailsDialog::fileFilters());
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

void ListCommands::showDetails(const KnownList &list)
{
    if (isInRun(m_session.model().record())) // The preview shows the words and their meanings.
        m_session.model().noteHint();
    const bool isInUse = list == m_session.words().list();
    auto *dialog = openDialog<ListDetailsDialog>(list, isInUse ? &m_session.words() : nullptr, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, list, isInUse] {
        KnownList corrected = dialog->corrected();
        if (isInUse && corrected == list) {
            m_session.lists().setPreviewed(list.path);
        } else {
            corrected.previewed = true;
            m_session.openList(corrected);
        }
    });
}

void ListCommands::reportOpened()
{
    refresh();
    const WordSource &words = m_session.words();
    if (words.isBuiltin())
        return;
    reportRead({});
    // At launch the window has yet to be shown and placed, and the dialog is centred on it.
    if (words.own().isDoubtful() && !words.list().previewed && !isInRun(m_session.model().record()))
        QTimer::singleShot(window()->isVisible() ? 0 : 200, details, &QAction::trigger);
}

void ListCommands::reportRead(const QString &lead)
{
    const WordSource &words = m_session.words();
    const ReadReport &report = words.report();
    const int size = words.secrets(anyLength)->size();
    QString text = lead + tr("Read %Ln word(s)", nullptr, size);
    if (report.lostCount() > 0)
        text += ", " + tr("skipped %Ln entry(s)", nullptr, report.lostCount());
    text += '.';
    if (!words.files().assumedEncoding.isEmpty())
        text += ' ' + tr("Encoding assumed: %1.").arg(words.files().assumedEncoding);
    if (isUnknownTag(words.list().options.language))
        text +=
            ' ' + tr("The language “%1” is not known, so every letter is its own.").arg(words.list().options.language);
    else
        text += ' ' + tr("Language: %1.").arg(Wording::language(words.language().tag));

    KnownList withoutNames = words.list();
    const bool hadNames = !std::exchange(withoutNames.options.noNames, true);
    if (isInRun(m_session.model().record())) // The details would give the words away.
        m_message.add(text);
    else if (hadNames && report.names > 2 && report.names >= size / 50)
        m_message.say(text + ' ' + tr("Names and abbreviations: %L1.").arg(report.names),
                      {tr("Leave Out Names"), [this, withoutNames] { m_session.openList(withoutNames); }});
    else
        m_message.say(text, {tr("Details…"), [this] { details->trigger(); }});
}

void ListCommands::reportFailure(const QString &path, ReadProblem problem, const QString &consequence)
{
    const QString cause = tr("Cannot use “%1”.").arg(Wording::list(path, {})) + ' ' + describe(problem);
    const bool isAtLaunch = !m_session.model().hasGame();
    const auto tell = [=, this] {
        const QList correctable{ReadProblem::NoWords, ReadProblem::UnknownEncoding, ReadProblem::NoSuchSheet};
        if (consequence.isEmpty() && correctable.contains(problem))
            m_message.say(cause, {tr("Details…"), [this, path] { showDetails(m_session.lists().describe(path)); }});
        else if (consequence.isEmpty() && !isAtLaunch)
            m_message.say(cause);
        else
            m_message.add((cause + ' ' + consequence).trimmed());
    };
    // At launch the first game may be yet to come, and would wipe the message.
    if (isAtLaunch)
        connect(&m_session.model(), &WordleModel::gameStarted, this, tell, Qt::SingleShotConnection);
    else
        tell();
}

} // namespace wordle
