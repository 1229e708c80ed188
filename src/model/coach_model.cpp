#include "model/coach_model.h"

namespace wordle {
namespace {

/// Any meaning but our own comes from a list or a code, and so from a player or teacher.
BlankedMeaning blanked(const QString &meaning, const Game &game)
{
    const bool isBuiltin = meaning == WordSource(game.puzzle().language).meaning(game.secret());
    return isBuiltin ? blankRelatives(meaning, game) : blankSecret(meaning, game);
}

} // namespace

CoachModel::CoachModel(WordleModel &model, Confirmation &confirmation, Library &library, History &history)
    : m_model(model), m_confirmation(confirmation), m_library(library), m_history(history)
{
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::guessMarked, &WordleModel::gameEnded})
        connect(&model, signal, this, &CoachModel::forgetHint);
    connect(&model, &WordleModel::gameStarted, &m_reviewing, &Job::cancel);
    connect(&model, &WordleModel::updated, this, [this] {
        if (m_model.game().puzzle().rule != m_hintRule)
            forgetHint();
    });
}

bool CoachModel::canCoach(const Game &game, const WordSource &words)
{
    const bool can = !words.problem() && words.hasSecrets(game.length());
    if (!can)
        emit declined(words.problem() ? Obstacle::ListGone : Obstacle::NoWords);
    return can;
}

void CoachModel::forgetHint()
{
    m_hinting.cancel();
    m_hint.reset();
    m_step = Step::Count;
}

void CoachModel::hint()
{
    const Game &game = m_model.game();
    if (!m_model.isPlaying() || m_hinting.isRunning() || !canCoach(game, m_model.words()) ||
        !m_confirmation.allows(Confirmation::Spoiler::Hint))
        return;
    if (m_hint) {
        giveNextStep();
        return;
    }

    m_hintRule = game.puzzle().rule;
    const auto think = [brief = m_model.words().briefFor(game), played = game.guesses()](Progress &progress) {
        return wordle::hint(brief, played, progress);
    };
    m_hinting.start(think, [this](const Hint &hint) {
        if (hint.possible > 0)
            m_model.noteHelp(Help::Hint);
        m_hint = hint;
        giveNextStep();
    });
}

void CoachModel::giveNextStep()
{
    const Step step = m_step;
    m_step = step == Step::Words ? Step::Count : Step(int(step) + 1);
    emit hinted(*m_hint, step);
}

void CoachModel::showMeaning()
{
    const GameRecord &record = m_model.record();
    if (!m_model.isPlaying())
        return;
    if (record.meaning.isEmpty()) {
        emit declined(Obstacle::NoMeaning);
    } else if (blanked(record.meaning, record.game).isEmpty()) {
        emit declined(Obstacle::MeaningTooPlain);
    } else if (m_confirmation.allows(Confirmation::Spoiler::Meaning)) {
        m_model.noteHelp(Help::Meaning);
        emit meaningShown();
    }
}

std::optional<BlankedMeaning> CoachModel::shownMeaning() const
{
    const GameRecord &record = m_model.record();
    const auto latest = std::find_if(record.help.rbegin(), record.help.rend(),
                                     [](const Help &help) { return help.kind == Help::Meaning; });
    if (latest == record.help.rend())
        return std::nullopt;

    // It may name a letter that was unknown then. Later guesses must not bring out further ones.
    Game then(record.puzzle());
    for (const MarkedGuess &guess : record.game.guesses().mid(0, std::max(latest->afterGuesses, 0)))
        then.play(guess.word);
    return blanked(record.meaning, then);
}

void CoachModel::review(const GameRecord &record)
{
    m_library.wordsFor(record, m_reviewing, [this, record](const WordSource &words) { review(record, words); });
}

void CoachModel::review(const GameRecord &record, const WordSource &words)
{
    const Game &game = record.game;
    if (game.guesses().isEmpty()) {
        emit declined(Obstacle::NoGuesses);
    } else if (canCoach(game, words)) {
        m_reviewing.start([brief = words.briefFor(game), game, helped = record.helpedGuesses()](
                              Progress &progress) { return wordle::review(brief, game, helped, progress); },
                          [this, record](const Review &review) {
                              if (review.score)
                                  m_history.keepReview(record.id, *review.score);
                              emit reviewed(record, review);
                          });
    }
}

} // namespace wordle
