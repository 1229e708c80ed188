#pragma once

#include "model/library.h"

namespace wordle {

/// Skill and luck over the latest games that were finished without help. Each game is reviewed once, off the UI
/// thread, and the history keeps its score.
class SkillTrend : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxGames = 20;

    SkillTrend(History &history, Library &library) : m_history(history), m_library(library) {}

    /// Nothing is read or reviewed before this.
    void start();

    [[nodiscard]] bool isDone() const { return m_waiting.isEmpty(); }
    [[nodiscard]] Fault fault() const { return m_fault; }
    /// Those known so far, the earliest first.
    [[nodiscard]] const QList<ReviewScore> &scores() const { return m_scores; }

signals:
    void advanced();

private:
    void reviewNext();
    void review(const GameRecord &record, const WordSource &words);

    History &m_history;
    Library &m_library;
    Fault m_fault = Fault::None;
    QList<GameRecord> m_waiting; ///< The latest first.
    QList<ReviewScore> m_scores;
    WordSource m_lastWords; ///< Holding them spares reading the same file for the next game.
    Job m_job;
};

/// The rounded averages of at least one score.
[[nodiscard]] ReviewScore averageOf(const QList<ReviewScore> &scores);

} // namespace wordle
