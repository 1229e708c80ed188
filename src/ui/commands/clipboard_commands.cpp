#include "ui/commands/clipboard_commands.h"

#include "ui/platform.h"
#include "ui/share_text.h"
#include "ui/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace wordle {

namespace {

/// A row of the coloured squares that every Wordle shares its results in.
bool holdsGrid(const QString &text)
{
    static const QRegularExpression row(R"((?:[\x{2B1B}\x{2B1C}\x{1F7E5}-\x{1F7EB}]\x{FE0F}?){2})");
    return row.match(text.left(maxCodeMessage)).hasMatch();
}

/// On macOS the keys for Copy and Paste reach a file panel only through menu entries with just those names.
void nameForFilePanels(QAction *action, const char *name)
{
    action->setText(QCoreApplication::translate("QCocoaMenuItem", name));
    action->setMenuRole(QAction::TextHeuristicRole);
}

} // namespace

ClipboardCommands::ClipboardCommands(WordleModel &model, MessageLine &message, const Look &look, QWidget *window)
    : Commands(window), m_model(model), m_message(message)
{
    copyResult = add(tr("&Copy Result"), QKeySequence::Copy,
                     [this, &look] { copy(ShareText::grid(m_model, look.highContrast)); });
    copyText = add(tr("Copy Result as &Text"), {}, [this] { copy(ShareText::plain(m_model)); });
    copyCode = add(tr("Copy Puzzle C&ode"), {}, [this] { copy(toCode(m_model.sharedPuzzle())); });
    copyCodeWithNotes = add(tr("Copy Code with the &Meaning"), {}, [this] {
        copy(toCode(m_model.sharedPuzzle(), {m_model.record().clue, m_model.record().meaning}));
    });
    paste = add(tr("&Paste Code or Words"), QKeySequence::Paste,
                [this] { pasteText(QGuiApplication::clipboard()->text()); });
    if (onMacOs) {
        nameForFilePanels(copyResult, "Copy");
        nameForFilePanels(paste, "Paste");
    }
    enableWhile(model, &WordleModel::isOver, {copyResult, copyText, copyCode, copyCodeWithNotes});
}

void ClipboardCommands::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_message.say(tr("Copied. Paste it into a message."), {}, MessageLine::Topic::Passing);
}

void ClipboardCommands::pasteText(const QString &text)
{
    constexpr qsizetype longestPaste = 16'000'000;
    if (text.size() > longestPaste) {
        m_message.say(tr("That is too much text to paste. Save it as a file, and open that."));
        return;
    }
    const QString trimmed = text.trimmed();
    const auto code = findCode(trimmed);
    if (const auto *found = std::get_if<PuzzleCode>(&code))
        emit codePasted(found->puzzle, found->notes);
    else if (std::get<CodeProblem>(code) != CodeProblem::NoCode)
        m_message.say(Wording::codeProblem(std::get<CodeProblem>(code)));
    else if (trimmed.isEmpty())
        m_message.say(tr("There is no text on the clipboard."));
    else if (holdsGrid(trimmed))
        m_message.say(tr("That is a game’s result with no puzzle code in it, so there is nothing to play."));
    else if (isLetters(trimmed))
        pasteWord(trimmed.left(maxSpelling));
    else
        emit wordsPasted(text);
}

void ClipboardCommands::pasteWord(const QString &word)
{
    if (!m_model.isPlaying()) {
        m_message.say(tr("Start a new game first."));
    } else if (toWord(word, m_model.game().language()).size() > m_model.game().length()) {
        m_message.say(tr("That word is too long for this board."));
    } else {
        m_model.clearRow();
        m_model.type(word);
    }
}

} // namespace wordle
