#include "ui/menus/coach_menu.h"

#include "ui/dialogs/elsewhere_dialog.h"
#include "ui/dialogs/look_up_dialog.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"

#include <QListWidget>

namespace wordle {
namespace {

void showWords(const QString &title, const QStringList &words, const Language &language, QWidget *window)
{
    auto *dialog = new QDialog(window);

    dialog->setWindowTitle(title);
    auto *list = new QListWidget(dialog);
    list->setAccessibleName(title);
    for (const QString &word : words)
        list->addItem(toCapitals(word, language));
    auto *page = new QVBoxLayout(dialog);
    page->addWidget(headingLabel(title, dialog));
    page->addWidget(list);
    addCloseButton(dialog, page);
    present(dialog);
}

} // namespace

CoachMenu::CoachMenu(const Stage &stage) : QMenu(tr("&Coach"), stage.window), m_stage(stage)
{
    addCommand(this, tr("&Hint"), Qt::CTRL | Qt::Key_I, [this] { hint(); });
    addCommand(this, tr("&Clue from the Meaning"), Qt::CTRL | Qt::Key_E, [this] { clue(); });
    addCommand(this, tr("&Look Up Word…"), Qt::CTRL | Qt::Key_L,
               [this] { openDialog<LookUpDialog>(m_stage.model().words(), m_stage.window); });
    addSeparator();
    addCommand(this, tr("&Review This Game…"), Qt::CTRL | Qt::Key_R, [this] { reviewBoard(); });
    addCommand(this, tr("Review a Game Played &Elsewhere…"), {}, [this] { reviewElsewhere(); });

    stage.message.follow(m_hinting, tr("Thinking…"));
    stage.message.follow(m_reviewing, tr("Reviewing…"));
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::guessMarked, &WordleModel::gameEnded})
        connect(&stage.model(), signal, this, &CoachMenu::forgetHint);
    connect(&stage.model(), &WordleModel::gameStarted, &m_reviewing, &Job::cancel);
    connect(&stage.model(), &WordleModel::restated, this, [this] {
        if (m_stage.model().game().puzzle().rule != m_hintRule)
            forgetHint();
    });
}

bool CoachMenu::knowsWords(const WordSource &words, const Game &game)
{
    if (!words.hasSecrets(game.length()))
        m_stage.message.say(tr("The coach has no words of this length and language."));
    return words.hasSecrets(game.length());
}

bool CoachMenu::mayHelp()
{
    return m_stage.model().record().hinted ||
           m_stage.confirmedForDaily(tr("Your daily result will say that you had hints. Ask again to get one."));
}

void CoachMenu::forgetHint()
{
    m_hinting.cancel();
    m_hint.reset();
    m_step = 0;
}

void CoachMenu::hint()
{
    const WordleModel &model = m_stage.model();
    if (!model.isPlaying() || m_hinting.isRunning() || !knowsWords(model.words(), model.game()) || !mayHelp())
        return;
    if (m_hint) {
        showHintStep();
        return;
    }
    m_hintRule = model.game().puzzle().rule;
    m_hinting.start([brief = model.words().briefFor(model.game()), played = model.game().guesses()](
                        Progress &progress) { return wordle::hint(brief, played, progress); },
                    [this](const Hint &hint) {
                        if (hint.possible > 0)
                            m_stage.model().noteHint();
                        m_hint = hint;
                        showHintStep();
                    });
}

void CoachMenu::showHintStep()
{
    const auto next = [this] { hint(); };
    const QString possible = tr("%Ln word(s) still possible", nullptr, m_hint->possible);
    if (m_hint->possible == 0) {
        m_stage.message.say(tr("No word that the coach knows fits these clues."));
    } else if (m_step == 0) {
        const QString among = m_hint->amongGuesses ? ' ' + tr("None is one of our usual secrets.") : QString();
        m_stage.message.say(possible + '.' + among, tr("Suggest a guess"), next);
    } else if (m_step == 1) {
        m_stage.message.say(advice(), tr("Show the words"), next);
    } else {
        const int shown = int(m_hint->words.size());
        showWords(shown < m_hint->possible ? tr("%1, the first %L2").arg(possible).arg(shown) : possible, m_hint->words,
                  m_stage.model().game().language(), m_stage.window);
    }
    m_step = (m_step + 1) % 3;
}

QString CoachMenu::advice() const
{
    const QString guess = toCapitals(m_hint->guess, m_stage.model().game().language());
    if (guess.isEmpty())
        return tr("The coach has no word to suggest.");
    if (m_hint->possible == 1)
        return tr("Try %1: it is the only word left.").arg(guess);
    QString text = m_hint->couldWin
                       ? tr("Try %1: it could win, and leaves at most %Ln word(s).", nullptr, m_hint->largestGroup)
                       : tr("Try %1: it cannot win, but leaves at most %Ln word(s).", nullptr, m_hint->largestGroup);
    text = text.arg(guess);
    if (m_hint->mayLose)
        return text + ' ' + tr("A win is not certain in the tries left.");
    return text + ' ' + tr("It sorts the possible words into %Ln group(s).", nullptr, m_hint->groups);
}

void CoachMenu::clue()
{
    WordleModel &model = m_stage.model();
    if (!model.isPlaying())
        return;
    if (model.record().meaning.isEmpty()) {
        m_stage.message.say(tr("The list gives no meaning for this word."));
    } else if (mayHelp()) {
        model.noteHint();
        m_stage.message.say(tr("Clue: %1").arg(Wording::clue(model.record().meaning, model.game())));
    }
}

void CoachMenu::reviewBoard()
{
    const WordleModel &model = m_stage.model();
    if (model.game().isOver())
        review(model.game(), model.words());
    else
        m_stage.message.say(tr("A game can be reviewed once it is finished."));
}

void CoachMenu::reviewRecord(const GameRecord &record)
{
    m_stage.session.withWordsOf(record, [menu = QPointer(this), record](const std::optional<WordSource> &words) {
        if (menu)
            menu->review(*record.replay(), words.value_or(WordSource(record.puzzle.language)));
    });
}

void CoachMenu::reviewElsewhere()
{
    const WordSource words = m_stage.session.words();
    auto *dialog = openDialog<ElsewhereDialog>(words.language(), m_stage.session.options().rule, m_stage.window);
    connect(dialog, &QDialog::accepted, this, [this, dialog, words] { review(dialog->game(), words); });
}

void CoachMenu::review(const Game &game, const WordSource &words)
{
    if (game.guesses().isEmpty()) {
        m_stage.message.clear();
        m_stage.message.add(tr("There are no guesses to review."));
        return;
    }
    if (!knowsWords(words, game))
        return;
    m_reviewing.start(
        [brief = words.briefFor(game), game](Progress &progress) { return wordle::review(brief, game, progress); },
        [this, game](const Review &review) { openDialog<ReviewDialog>(game, review, m_stage.look(), m_stage.window); });
}

} // namespace wordle
