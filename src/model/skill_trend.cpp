#include "model/skill_trend.h"

namespace wordle {

void SkillTrend::start()
{
    constexpr int mostLookedAt = 10 * maxGames;
    m_job.abandon();
    m_scores.clear();
    const auto latest = m_history.latest(mostLookedAt);
    m_fault = latest.fault();
    m_waiting = latest.failed() ? QList<GameRecord>() : latest.value();
    m_waiting.removeIf([](const GameRecord &record) {
        return !record.game.isReviewable() || record.wasHelped() || !record.terms().countsForSkill ||
               Variant::of(record) != Variant();
    });
    weighOpener();
    reviewNext();
}

void SkillTrend::weighOpener()
{
    constexpr int leastUses = 3;
    const QList<GameRecord> games = m_waiting.mid(0, maxGames);
    const auto uses = [&](const GameRecord &record) {
        return std::ranges::count_if(games, [&](const GameRecord &other) {
            return other.game.guesses().first().word == record.game.guesses().first().word &&
                   other.puzzle().language == record.puzzle().language && other.listPath == record.listPath;
        });
    };
    const auto usual = std::ranges::max_element(games, {}, uses);
    m_openerJob.abandon();
    m_opener.reset();
    if (usual == games.end() || uses(*usual) < leastUses)
        return;
    m_library.wordsFor(*usual, m_openerJob, [this, game = usual->game](const WordSource &words) {
        if (!words.suitsCoach(game.length()))
            return;
        const auto work = [brief = words.briefFor(game), game](Progress &progress) {
            return openerCost(brief, game.guesses().first().word, progress);
        };
        m_openerJob.start(work, [this, game](const OpenerCost &cost) {
            m_opener = {shownWord(game.guesses().first().word, game.language()), toCapitals(cost.best, game.language()),
                        cost.extraTries};
            emit advanced();
        });
    });
}

void SkillTrend::reviewNext()
{
    while (!isDone() && m_waiting.first().review && m_scores.size() < maxGames)
        m_scores.prepend(*m_waiting.takeFirst().review);
    if (m_scores.size() == maxGames)
        m_waiting.clear();

    if (isDone())
        m_lastWords = WordSource();
    else
        m_library.wordsFor(m_waiting.first(), m_job,
                           [this, record = m_waiting.first()](const WordSource &words) { review(record, words); });
    emit advanced();
}

void SkillTrend::review(const GameRecord &record, const WordSource &words)
{
    m_lastWords = words;
    if (!words.suitsCoach(record.game.length())) {
        m_waiting.removeFirst();
        reviewNext();
        return;
    }
    const auto work = [game = record.game, brief = words.briefFor(record.game)](Progress &progress) {
        return wordle::review(brief, game, {}, progress);
    };
    m_job.start(work, [this](const Review &result) {
        m_waiting.first().review = result.score;
        if (result.score)
            m_history.keepReview(m_waiting.first().id, *result.score);
        else
            m_waiting.removeFirst();
        reviewNext();
    });
}

} // namespace wordle
