#include "ui/menus/edit_menu.h"

#include "core/puzzle_code.h"
#include "ui/parts/widgets.h"
#include "ui/share_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wordle {

EditMenu::EditMenu(const Stage &stage) : QMenu(tr("&Edit"), stage.window), m_stage(stage)
{
    addCommand(this, tr("&Copy Result"), QKeySequence::Copy, [this] { copyResult(); });
    addCommand(this, tr("Copy Result as &Text"), {}, [this] { copy(ShareText::plain(m_stage.model())); });
    addCommand(this, tr("Copy Puzzle C&ode"), {}, [this] { copy(toCode(m_stage.model().sharedPuzzle())); });
    addSeparator();
    addCommand(this, tr("&Paste Code or Words"), QKeySequence::Paste, [this] { paste(); });
}

void EditMenu::copyResult()
{
    copy(ShareText::grid(m_stage.model(), m_stage.look().highContrast));
}

void EditMenu::copy(const QString &text)
{
    const WordleModel &model = m_stage.model();
    if (!model.hasGame() || model.isPlaying()) {
        m_stage.message.say(tr("Finish the game first."));
        return;
    }
    QGuiApplication::clipboard()->setText(text);
    m_stage.message.clear();
    m_stage.message.add(tr("Copied."));
}

void EditMenu::paste()
{
    constexpr qsizetype longestPaste = 16'000'000;
    const QString text = QGuiApplication::clipboard()->text();
    const QString trimmed = text.size() > longestPaste ? QString() : text.trimmed();
    const auto code = findCode(trimmed);
    if (const auto *puzzle = std::get_if<Puzzle>(&code)) {
        m_stage.session.playCode(*puzzle);
    } else if (std::get<CodeProblem>(code) == CodeProblem::Damaged) {
        m_stage.message.say(tr("That puzzle code is damaged or incomplete. Ask for it again."));
    } else if (std::get<CodeProblem>(code) == CodeProblem::NewerVersion) {
        m_stage.message.say(tr("That puzzle code is damaged, or needs a newer version of the game."));
    } else if (text.size() > longestPaste) {
        m_stage.message.say(tr("That is too much text to paste. Save it as a file, and open that."));
    } else if (trimmed.isEmpty()) {
        m_stage.message.say(tr("There is no text on the clipboard."));
    } else if (!isLetters(trimmed)) {
        offerList(text);
    } else if (!m_stage.model().isPlaying()) {
        m_stage.message.say(tr("Start a new game first."));
    } else if (toWord(trimmed.left(maxSpelling), m_stage.model().game().language()).size() >
               m_stage.model().game().length()) {
        m_stage.message.say(tr("That word is too long for this board."));
    } else {
        m_stage.model().clearRow();
        m_stage.model().type(trimmed.left(maxSpelling));
    }
}

void EditMenu::offerList(const QString &text)
{
    m_stage.message.say(tr("Play the pasted words as a list?"), tr("Play Them"), [this, text] {
        const QString path = m_stage.session.library().keepPasted(text, tr("Pasted list"));
        if (path.isEmpty())
            m_stage.message.say(tr("The list cannot be kept: the disk is full, or the folder cannot be written to."));
        else
            m_stage.session.openList(path);
    });
}

} // namespace wordle
