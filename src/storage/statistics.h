#pragma once

#include "storage/history.h"

namespace wordle {

/// All that statistics need of a finished game.
struct GameScore {
    int guesses = 0; ///< 0 for a loss.
    QDate onTimeFor; ///< A daily's date, if it was played in time to count for the streak.
};

/// Takes the games in the order of play.
[[nodiscard]] Statistics practiceStatistics(const QList<GameScore> &games);
/// Takes the games in any order.
[[nodiscard]] Statistics dailyStatistics(QList<GameScore> games, QDate today);

} // namespace wordle
