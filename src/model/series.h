#pragma once

#include "storage/history.h"

// What matches and runs have in common. Both are stored only as their games.
namespace wordle {

/// One game for each round, in order.
using Rounds = QList<GameRecord>;

/// Takes a series' games in the order of play. Where a round was set twice, the finished or else the later one counts.
[[nodiscard]] Rounds toRounds(const QList<GameRecord> &games);
/// Makes the game the given round of its series, which begins here if it has no id yet.
[[nodiscard]] GameRecord asRound(GameRecord game, Series series, int round);
/// A copy of the round that stands alone. Its id is another, but always the same.
[[nodiscard]] GameRecord outsideSeries(GameRecord round);

[[nodiscard]] inline int countOf(const Rounds &rounds, Outcome outcome)
{
    return int(std::ranges::count(rounds, outcome, [](const GameRecord &round) { return round.game.outcome(); }));
}

/// Keeps the series that have been read, and follows the games that are saved. So a move reads nothing again, and a
/// match or a run can go on while the history cannot be read.
class SeriesCache : public QObject
{
public:
    explicit SeriesCache(const History &history);

    Result<Rounds> rounds(const QString &id) const;
    /// Those of the match that was played last, whether or not it has been ended.
    Result<Rounds> latestMatch() const;
    /// Notes that a series is new, and so has no games but those that will be saved.
    void begin(const QString &id) { m_games[id] = {{}, true}; }

private:
    template <typename Value>
    struct Entry {
        Value value;
        bool isFresh = false; ///< If not, it is read again, and serves only if that fails.
    };

    void follow(const GameRecord &saved);

    const History &m_history;
    mutable QMap<QString, Entry<QList<GameRecord>>> m_games;
    mutable std::optional<Entry<QString>> m_latestMatchId;
};

} // namespace wordle
