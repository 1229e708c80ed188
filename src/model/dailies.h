#pragma once

#include "storage/history.h"

namespace wordle {

/// Whether today's puzzle is still to be finished.
[[nodiscard]] bool dailyAwaits(const History &history, const QString &language, QDate today);

/// Whether yesterday's puzzle was begun on its day and is unfinished, so that a win today still counts for the streak.
[[nodiscard]] bool yesterdayCanCount(const History &history, const QString &language, QDate today);

} // namespace wordle
