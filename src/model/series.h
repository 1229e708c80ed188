#pragma once

#include "storage/history.h"

namespace wordle {

// What matches and runs have in common: both are stored only as their games.

/// One game for each round, in order. Where a round was set twice, the finished or else the later game counts.
[[nodiscard]] QList<GameRecord> roundsOf(const History &history, const QString &seriesId);

/// Makes the game the given round of its series, which begins here if it has no id yet.
[[nodiscard]] GameRecord asRound(GameRecord game, Series series, int round);

} // namespace wordle
