#include "model/coach_model.h"

#include <QPointer>

namespace wordle {

CoachModel::CoachModel(WordleModel &model, Confirmation &confirmation, ListChoice &lists, QObject *parent)
    : QObject(parent), m_model(model), m_confirmation(confirmation), m_lists(lists)
{
    for (const auto signal : {&WordleModel::gameStarted, &WordleModel::guessMarked, &WordleModel::gameEnded})
        connect(&model, signal, this, &CoachModel::forgetHint);
    connect(&model, &WordleModel::gameStarted, &m_reviewing, &Job::cancel);
    connect(&model, &WordleModel::restated, this, [this] {
        if (m_model.game().puzzle().rule != m_hintRule)
            forgetHint();
    });
}

bool CoachModel::declineIf(bool isThere, Obstacle obstacle)
{
    if (isThere)
        emit declined(obstacle);
    return isThere;
}

bool CoachModel::boardHasLostItsList() const
{
    return !m_model.record().listPath.isEmpty() && m_model.words().isBuiltin();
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
    if (!m_model.isPlaying() || m_hinting.isRunning() || declineIf(boardHasLostItsList(), Obstacle::ListGone) ||
        declineIf(!m_model.words().hasSecrets(game.length()), Obstacle::NoWords) ||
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
            m_model.noteHint();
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

void CoachModel::clue()
{
    if (!m_model.isPlaying() || declineIf(m_model.record().meaning.isEmpty(), Obstacle::NoMeaning))
        return;
    const MeaningClue clue = clueFrom(m_model.record().meaning, m_model.game());
    if (declineIf(clue.isEmpty(), Obstacle::ClueTooPlain) || !m_confirmation.allows(Confirmation::Spoiler::Clue))
        return;
    m_model.noteHint();
    emit clued(clue);
}

void CoachModel::reviewBoard()
{
    if (m_model.isOver() && !declineIf(boardHasLostItsList(), Obstacle::ListGone))
        review(m_model.game(), m_model.words());
}

void CoachModel::reviewRecord(const GameRecord &record)
{
    m_lists.withWordsOf(record, [self = QPointer(this), record](const std::optional<WordSource> &words) {
        if (self && !self->declineIf(!words, Obstacle::ListGone))
            self->review(*record.replay(), *words);
    });
}

void CoachModel::review(const Game &game, const WordSource &words)
{
    if (declineIf(game.guesses().isEmpty(), Obstacle::NoGuesses) ||
        declineIf(!words.hasSecrets(game.length()), Obstacle::NoWords))
        return;
    m_reviewing.start(
        [brief = words.briefFor(game), game](Progress &progress) { return wordle::review(brief, game, progress); },
        [this, game](const Review &review) { emit reviewed(game, review); });
}

} // namespace wordle
