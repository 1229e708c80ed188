#include "model/skill_trend.h"

namespace wordle {

SkillTrend::SkillTrend(History &history, WordSource inUse) : m_history(history), m_inUse(std::move(inUse)) {}

std::optional<WordSource> SkillTrend::wordsOf(const GameRecord &record)
{
    const QString &language = record.puzzle.language;
    if (record.listPath == m_inUse.path() && language == m_inUse.language().tag)
        return m_inUse;
    if (!record.listPath.isEmpty())
        return std::nullopt;
    if (!m_builtins.contains(language))
        m_builtins.insert(language, WordSource(language));
    return m_builtins.value(language);
}

void SkillTrend::start()
{
    m_reviewing.abandon();
    m_scores.clear();
    m_waiting.clear();
    constexpr int mostLookedAt = 10 * maxGames;
    for (const GameRecord &record : m_history.latest(mostLookedAt)) {
        const auto game = record.replay();
        if (!game || !game->isOver() || record.guesses.isEmpty() || record.hinted)
            continue;
        const auto words = wordsOf(record);
        if ((words && words->hasSecrets(game->length())) || m_history.review(record.id))
            m_waiting += record;
        if (m_waiting.size() == maxGames)
            break;
    }
    reviewNext();
}

void SkillTrend::reviewNext()
{
    for (; !isDone(); m_waiting.removeLast()) {
        const GameRecord &record = m_waiting.last();
        if (const auto kept = m_history.review(record.id)) {
            m_scores += *kept;
        } else if (const auto words = wordsOf(record)) {
            const auto work = [game = *record.replay(), brief = words->briefFor(*record.replay())](Progress &progress) {
                return review(brief, game, progress);
            };
            m_reviewing.start(work, [this](const Review &result) {
                m_scores += ReviewScore{result.skill, result.luck};
                m_history.keepReview(m_waiting.takeLast().id, m_scores.last());
                reviewNext();
            });
            break;
        }
    }
    emit advanced();
}

ReviewScore averageOf(const QList<ReviewScore> &scores)
{
    double skill = 0;
    double luck = 0;
    for (const ReviewScore &score : scores) {
        skill += score.skill;
        luck += score.luck;
    }
    return {qRound(skill / double(scores.size())), qRound(luck / double(scores.size()))};
}

} // namespace wordle
