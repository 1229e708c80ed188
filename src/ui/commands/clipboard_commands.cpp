#include "ui/commands/clipboard_commands.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/secret_dialog.h"
#include "ui/platform.h"
#include "ui/text/game_text.h"
#include "ui/text/share_text.h"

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

ClipboardCommands::ClipboardCommands(const CommandContext &context) : Commands(context)
{
    const GameRecord &shown = session.model().record();
    copyResult = add("copyResult", tr("&Copy Result"), QKeySequence::Copy, [this, &shown] {
        copy(shown.game.boardCount() > 1 ? ShareText::boards(shown, m_boardsInRow)
                                         : ShareText::grid(shown, look.highContrast));
    });
    copyResult->setIconText(tr("Share"));
    copyCounts = add("copyCounts", tr("Copy Result with &Words Left"), {}, [this, &shown] {
        copy(ShareText::grid(shown, look.highContrast, session.coach().recap().value_or(Recap()).wordsLeft));
    });
    copyText = add("copyText", tr("Copy Result as &Text"), {}, [this, &shown] { copy(ShareText::plain(shown)); });
    sendThisPuzzle = add("sendThisPuzzle", tr("Copy This Puzzle for a &Friend"), {},
                         [this, &shown] { copy(ShareText::invitation(shown)); });
    sendPuzzle = add("sendPuzzle", tr("Send a Puzzle to a &Friend…"), {},
                     [this] { session.withWords([this](const WordSource &words) { askForSecret(words); }); });
    paste =
        add("paste", tr("&Paste"), QKeySequence::Paste, [this] { pasteText(QGuiApplication::clipboard()->text()); });
    if (onMacOs) {
        nameForFilePanels(copyResult, "Copy");
        nameForFilePanels(paste, "Paste");
    }
    const auto refresh = [this, &shown] {
        for (QAction *action : {copyResult, copyText, sendThisPuzzle})
            action->setEnabled(session.model().isOver() && !shown.game.answer().isEmpty());
        copyCounts->setEnabled(session.coach().recap() && shown.game.boardCount() == 1);
    };
    follow(refresh);
    connect(&session.coach(), &CoachModel::recapChanged, this, refresh);
}

void ClipboardCommands::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    line.say({tr("Copied. Paste it into a message."), {}, Message::Brief});
}

void ClipboardCommands::askForSecret(const WordSource &words)
{
    const Puzzle terms{.attempts = session.options().attempts, .rule = session.options().rule, .checked = false};
    auto *dialog = openDialog<SecretDialog>(words, std::nullopt, terms, session.settings(), look, window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        copy(ShareText::invitation(PuzzleCode{dialog->puzzle(), {dialog->clue()}}));
    });
}

void ClipboardCommands::pasteText(const QString &text)
{
    constexpr qsizetype longestPaste = 16'000'000;
    if (text.size() > longestPaste) {
        line.say({tr("That’s too much text to paste. Save it as a file, and open that.")});
        return;
    }
    const QString trimmed = text.trimmed();
    const auto found = findCode(trimmed);
    if (const auto *code = std::get_if<PuzzleCode>(&found))
        session.playCode(*code);
    else if (std::get<CodeProblem>(found) != CodeProblem::NoCode)
        line.say({GameText::codeProblem(std::get<CodeProblem>(found))});
    else if (trimmed.isEmpty())
        line.say({tr("There’s no text to paste.")});
    else if (holdsGrid(trimmed))
        line.say({tr("That result has no puzzle code in it, so there’s nothing to play.")});
    else if (isLetters(trimmed))
        pasteWord(trimmed.left(maxSpelling));
    else
        offerList(text);
}

void ClipboardCommands::pasteWord(const QString &word)
{
    WordleModel &model = session.model();
    if (!model.isPlaying()) {
        line.say({tr("Start a new game first.")});
    } else if (toWord(word, model.game().language()).size() > model.game().length()) {
        line.say({tr("That word is too long for this board.")});
    } else {
        model.clearRow();
        model.type(word);
    }
}

void ClipboardCommands::offerList(const QString &text)
{
    const auto play = [this, text] {
        if (!session.openPasted(text, tr("Pasted list")))
            line.say({tr("The list cannot be saved. The disk may be full, or the game’s folder out of reach.")});
    };
    line.say({tr("Play the pasted words as a list?"), {{tr("Play Them"), play}}});
}

} // namespace wordle
