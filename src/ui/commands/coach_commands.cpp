#include "ui/commands/coach_commands.h"

#include "ui/dialogs/dialog.h"

#include "ui/pages/look_up_page.h"
#include "ui/pages/review_page.h"
#include "ui/pages/words_page.h"
#include "ui/text/coach_text.h"

namespace wordle {

CoachCommands::CoachCommands(const CommandContext &context) : Commands(context)
{
    CoachModel &coach = session.coach();
    hint = add("hint", tr("&Hint"), Qt::CTRL | Qt::Key_I, [&coach] { coach.hint(); });
    meaning = add("meaning", tr("Show the &Meaning"), Qt::CTRL | Qt::Key_E, [&coach] { coach.showMeaning(); });
    lookUp = add("lookUp", tr("&Look Up a Word"), Qt::CTRL | Qt::Key_L,
                 [this] { pages.open(new LookUpPage(session.model())); });
    review = add("review", tr("&Review"), Qt::CTRL | Qt::Key_R,
                 [this] { session.coach().review(session.model().record()); });
    solver = add("solver", tr("&Solver"), {}, [this] { session.playSolver(); });
    follow([this] {
        hint->setEnabled(session.model().isPlaying() && session.coach().mayHelp());
        lookUp->setEnabled(!session.model().isPlaying() || session.coach().mayHelp()); // It would check a spelling.
        meaning->setEnabled(session.model().isPlaying() && !session.model().record().terms().takesColours);
        review->setEnabled(session.model().record().isReviewable());
    });

    showProgressOf(coach.hinting(), tr("Thinking…"));
    showProgressOf(coach.reviewing(), tr("Reviewing…"));
    connect(&coach, &CoachModel::hinted, this, &CoachCommands::showHint);
    connect(&coach, &CoachModel::declined, this,
            [this](CoachModel::Obstacle obstacle) { line.say({CoachText::obstacle(obstacle)}); });
    connect(&coach, &CoachModel::contradicted, this, [this](const Contradiction &found) {
        line.say({CoachText::contradiction(found, session.model().game().language())});
    });
    connect(&coach, &CoachModel::reviewed, this, [this](const GameRecord &record, const Review &result) {
        pages.open(new ReviewPage(session, record, result, look));
    });

    Confirmation &confirmation = session.confirmation();
    connect(&confirmation, &Confirmation::asked, this, &CoachCommands::confirm);
    connect(&confirmation, &Confirmation::withdrawn, this, [this] { line.withdraw(Message::Question); });
    // A question that can no longer be seen must not be answered by accident.
    connect(&line, &MessageLine::changed, this, [&confirmation](std::optional<Message::Kind> gone) {
        if (gone == Message::Question)
            confirmation.withdraw();
    });
}

/// The answer is to make the same request again.
void CoachCommands::confirm(Confirmation::Spoiler spoiler)
{
    const auto ask = [this](const QString &question, const Offer &yes) {
        line.say({question, {yes, {tr("Keep Playing"), [this] { line.clear(); }}}, Message::Question});
    };
    const QString marked = session.model().record().terms().takesColours
                               ? tr("This looks like today’s puzzle. Its result will show that you had help.")
                               : tr("Your result will show that you had help.");
    switch (spoiler) {
    case Confirmation::Spoiler::GiveUp:
        ask(tr("Give up? You can’t play this puzzle again."), {tr("Give Up"), [this] { session.giveUp(); }});
        break;
    case Confirmation::Spoiler::Hint:
        ask(marked, {tr("Show the Hint"), [this] { hint->trigger(); }});
        break;
    case Confirmation::Spoiler::Meaning:
        ask(marked, {meaning->iconText(), [this] { meaning->trigger(); }});
        break;
    }
}

void CoachCommands::showWords(const Hint &given)
{
    line.clear();
    pages.open(new WordsPage(given, session.coach().boardInQuestion(), session.model().game().language()));
}

void CoachCommands::showHint(const Hint &given, CoachModel::Step step)
{
    const auto more = [this](const QString &label) { return QList<Offer>{{label, [this] { hint->trigger(); }}}; };
    const Language &language = session.model().game().language();
    if (given.possible == 0)
        line.say({CoachText::count(given)});
    else if (step == CoachModel::Step::Count)
        line.say({CoachText::count(given), more(given.fewest() == 1 ? tr("Show the Answer") : tr("Suggest a Guess"))});
    else if (step == CoachModel::Step::Advice)
        line.say(
            {CoachText::advice(given, language), given.possible == 1 ? QList<Offer>() : more(tr("Show the Words"))});
    else
        showWords(given);
}

} // namespace wordle
