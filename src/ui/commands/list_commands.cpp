#include "ui/commands/list_commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/list_details_dialog.h"
#include "ui/text/game_text.h"
#include "ui/text/list_text.h"
#include "ui/widgets/components.h"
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

ListCommands::ListCommands(const CommandContext &context) : Commands(context)
{
    open = add("open", tr("&Open Word List…"), QKeySequence::Open, [this] { chooseFile(); });
    details = add("details", tr("List &Details…"), {},
                  [this] { showDetails(session.lists().list(), session.lists().loadedWords()); });
    follow([this] {
        details->setVisible(!session.lists().list().path.isEmpty() && !session.model().record().terms().isAssigned);
    });
    showProgressOf(session.loading(), tr("Reading the word list…"));
    connect(&session, &Session::listReported, this, &ListCommands::report);
}

QList<QAction *> ListCommands::recent()
{
    constexpr int mostShown = 8;
    qDeleteAll(std::exchange(m_recent, {}));
    for (const KnownList &list : session.lists().recent().mid(0, mostShown))
        m_recent += add("recent", withoutMnemonics(GameText::listName(list.path)), {},
                        [this, list] { session.openList(list); });
    return m_recent;
}

QList<QAction *> ListCommands::languages()
{
    qDeleteAll(std::exchange(m_languages, {}));
    for (const QString &tag : builtinLanguages()) {
        m_languages += add("language", GameText::language(tag), {}, [this, tag] { session.useBuiltin(tag); });
        m_languages.last()->setCheckable(true);
        m_languages.last()->setChecked(session.lists().list() == KnownList::builtin(tag));
        m_languageChoice->addAction(m_languages.last());
    }
    return m_languages;
}

void ListCommands::chooseFile()
{
    const QList<KnownList> known = session.lists().recent();
    const QString last = known.isEmpty() ? QString() : QFileInfo(known.first().path).path();
    auto *dialog = new QFileDialog(window, tr("Open Word List"), QFileInfo::exists(last) ? last : samplesFolder());
    dialog->setFileMode(QFileDialog::ExistingFiles); // A class's results are opened together.
    dialog->setNameFilters(ListDetailsDialog::fileFilters().replaceInStrings("(*.txt", "(*.wordle *.txt"));
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList &paths) {
        if (!paths.isEmpty())
            session.openFiles(paths);
    });
    present(dialog);
}

void ListCommands::showDetails(const KnownList &list, const std::optional<WordSource> &words)
{
    session.noteListShown(list);
    auto *dialog = openDialog<ListDetailsDialog>(list, words, window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { session.confirmList(dialog->corrected()); });
    connect(dialog, &QDialog::rejected, &session, &Session::dismissPreview);
}

void ListCommands::report(const ListReport &report)
{
    if (const auto *problem = std::get_if<ReadProblem>(&report.result)) {
        reportFailure(report, *problem);
        return;
    }
    const OwnList &list = *std::get<WordSource>(report.result).own();
    if (report.kind != ListReport::Reloaded)
        reportRead(report, list);
    if (list.guessesProblem)
        line.add(ListText::cannotUse(report.list.guessesPath, describe(*list.guessesProblem)) + ' ' +
                 tr("Its words are not allowed as guesses."));
}

void ListCommands::reportRead(const ListReport &report, const OwnList &list)
{
    const ReadReport &read = list.words.report;
    const int size = list.words.dictionary->size();
    QStringList sentences{report.kind == ListReport::Edited ? tr("The list has changed.") : QString(),
                          tr("%Ln word(s) loaded.", nullptr, size)};
    if (read.lostCount() > 0)
        sentences += tr("%Ln entry(s) skipped.", nullptr, read.lostCount());
    if (!list.assumedEncoding.isEmpty())
        sentences += tr("Read as %1.").arg(list.assumedEncoding);
    if (isUnknownTag(report.list.options.language))
        sentences += tr("The game doesn’t know the language “%1”, so accents count.").arg(report.list.options.language);
    else
        sentences += tr("Language: %1.").arg(GameText::language(list.words.dictionary->language().tag));
    const QString text = sentences.join(' ').trimmed();
    if (session.model().record().terms().testsRecall) // The first word's meaning needs the room.
        return;
    if (session.model().record().terms().isRun) { // The details would give the words away.
        line.add(text);
        return;
    }

    constexpr int longestOfferedRun = 100;
    constexpr int wordsPerName = 50;
    Message message{text};
    if (size > 1 && size <= longestOfferedRun)
        message.offers += Offer{tr("Play Through the List"), [this] { session.playThrough(); }};
    if (!report.list.options.phrases && read.phrases > 0 && size <= classroomSize)
        message.text += ' ' + tr("You can include phrases in the list’s details.");
    if (!report.list.options.noNames && read.names > 2 && read.names >= size / wordsPerName) {
        KnownList withoutNames = report.list;
        withoutNames.options.noNames = true;
        message.text += ' ' + tr("%Ln name(s) or abbreviation(s).", nullptr, read.names);
        message.offers += Offer{tr("Leave Out Names"), [this, withoutNames] { session.openList(withoutNames); }};
    } else {
        message.offers += Offer{tr("Details…"), [this, message] {
                                    line.say(message); // Its other offer is still there afterwards.
                                    details->trigger();
                                }};
    }
    line.say(message);
    // Queued, since at launch the window has yet to be shown.
    if (report.kind == ListReport::Opened && list.words.isDoubtful() && !report.list.previewed)
        QMetaObject::invokeMethod(details, &QAction::trigger, Qt::QueuedConnection);
}

void ListCommands::reportFailure(const ListReport &report, ReadProblem problem)
{
    Message message{ListText::cannotUse(report.list.path, describe(problem))};
    if (report.kind == ListReport::BuiltinInstead)
        message.text += ' ' + tr("You’re playing with the built-in words instead.");
    else if (report.kind == ListReport::FormerWords)
        message.text += ' ' + tr("You’re still playing with its old words.");
    else if (report.kind == ListReport::Unchecked)
        message.text += ' ' + tr("Any guess is allowed until it’s back.");
    else if (report.kind == ListReport::RunCannotGoOn)
        message.text = tr("“%1” is missing or has other words now, so you can’t go on with it.")
                           .arg(GameText::listName(report.list.path));
    else if (QList{ReadProblem::NoWords, ReadProblem::UnknownEncoding, ReadProblem::NoSuchSheet}.contains(problem))
        message.offers += Offer{tr("Details…"), [this, list = report.list] { showDetails(list, std::nullopt); }};

    // At launch the first game may be yet to come, and would wipe the message.
    if (session.model().hasGame())
        line.say(message);
    else
        connect(
            &session.model(), &WordleModel::gameStarted, this, [this, message] { line.say(message); },
            Qt::SingleShotConnection);
}

} // namespace wordle
