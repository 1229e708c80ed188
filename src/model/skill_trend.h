#pragma once

#include "coach/review.h"
#include "model/library.h"

namespace wordle {

/// Skill and luck over the latest games on one board that were finished without help. Each game is reviewed once, off
/// the UI thread, and the history keeps its score.
class SkillTrend : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxGames = 20;

    SkillTrend(History &history, Library &library) : m_history(history), m_library(library) {}

    /// The word that the player most often opens with.
    struct Opener {
        QString word; ///< In capitals.
        QString best; ///< The coach's, in capitals.
        double extraTries = 0;
    };

    /// Starts reading and reviewing the games.
    void start();

    [[nodiscard]] bool isDone() const { return m_waiting.isEmpty(); }
    [[nodiscard]] Fault fault() const { return m_fault; }
    /// Those known so far, the earliest first.
    [[nodiscard]] const QList<ReviewScore> &scores() const { return m_scores; }
    /// Unset until it has been weighed, and for a player who has no usual opener.
    [[nodiscard]] const std::optional<Opener> &opener() const { return m_opener; }

signals:
    void advanced();

private:
    void weighOpener();
    void reviewNext();
    void review(const GameRecord &record, const WordSource &words);

    History &m_history;
    Library &m_library;
    Fault m_fault = Fault::None;
    QList<GameRecord> m_waiting; ///< The latest first.
    QList<ReviewScore> m_scores;
    WordSource m_lastWords; ///< Holding them spares reading the same file for the next game.
    std::optional<Opener> m_opener;
    Job m_job;
    Job m_openerJob;
};

} // namespace wordle
