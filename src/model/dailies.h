#pragma once

#include "storage/history.h"

namespace wordle {

/// Where a player stands with the dailies of one language and size.
struct DailyStanding {
    bool todayIsOpen = false; ///< Today's puzzle is still to be finished.
    /// Yesterday's was begun on its day and is unfinished, so a win today still counts for the streak.
    bool yesterdayCanCount = false;
};

Result<DailyStanding> dailyStanding(const History &history, const QString &language, int boards, QDate today);

/// The date's puzzle, unplayed.
[[nodiscard]] GameRecord dealDaily(const QString &language, QDate date, int boards, Rule rule);

} // namespace wordle
