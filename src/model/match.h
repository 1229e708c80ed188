#pragma once

#include "model/series.h"

#include <array>

namespace wordle {

/// Two players, counted from 0, who take turns to set the secret. All of it is worked out from the stored rounds.
struct Match {
    Rounds rounds;
    std::array<int, 2> scores{}; ///< A point for each solve.
    std::array<int, 2> tries{};  ///< The tries that those solves took, which break a tie.

    explicit Match(Rounds played = {});

    [[nodiscard]] static int guesserOf(int round) { return round % 2; }
    /// The names, which may be empty, and the number of the latest round.
    [[nodiscard]] Series series() const { return rounds.isEmpty() ? Series() : rounds.last().series; }
    [[nodiscard]] bool hasUnfinishedRound() const { return !rounds.isEmpty() && !rounds.last().game.isOver(); }
    /// A round that was left unfinished is set again.
    [[nodiscard]] int nextRound() const { return series().round + (hasUnfinishedRound() ? 0 : 1); }
    [[nodiscard]] std::optional<int> winner() const;

    /// The game of the next round. If there are no rounds yet, it begins the match.
    [[nodiscard]] GameRecord dealRound(const Puzzle &puzzle, const QStringList &players) const;
};

/// The match that the players have not yet ended. It has no rounds if there is none.
Result<Match> openMatch(const SeriesCache &series);

} // namespace wordle
