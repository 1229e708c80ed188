#pragma once

#include "model/job.h"
#include "model/word_source.h"
#include "storage/history.h"

namespace wordle {

/// Skill and luck over the latest games that were finished without help. Each game is reviewed once, off the UI
/// thread, and the history keeps its score.
class SkillTrend : public QObject
{
    Q_OBJECT
public:
    static constexpr int maxGames = 20;

    /// Games are reviewed with the built-in lists and with `inUse`. Those of other lists count if they have a score.
    SkillTrend(History &history, WordSource inUse);

    /// Nothing is read or reviewed before this.
    void start();

    [[nodiscard]] bool isDone() const { return m_waiting.isEmpty(); }
    [[nodiscard]] int games() const { return int(m_scores.size() + m_waiting.size()); }
    /// Those known so far, the earliest first.
    [[nodiscard]] const QList<ReviewScore> &scores() const { return m_scores; }

signals:
    void advanced();

private:
    [[nodiscard]] std::optional<WordSource> wordsOf(const GameRecord &record);
    void reviewNext();

    History &m_history;
    WordSource m_inUse;
    QMap<QString, WordSource> m_builtins;
    QList<GameRecord> m_waiting; ///< The earliest last.
    QList<ReviewScore> m_scores;
    Job m_reviewing;
};

/// The rounded averages of at least one score.
[[nodiscard]] ReviewScore averageOf(const QList<ReviewScore> &scores);

} // namespace wordle
