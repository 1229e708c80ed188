#pragma once

#include <QDate>

namespace wordle {

[[nodiscard]] QDate firstDailyDate();

/// The index of the date's word among `count` secrets. It must stay the same in every release.
[[nodiscard]] int dailyIndex(QDate date, int count);

/// The same for the date's puzzle on that many boards. No word is in two of a day's puzzles, and those of several
/// boards avoid the single board's words of the week before and after.
[[nodiscard]] QList<int> dailyIndices(QDate date, int count, int boards);

} // namespace wordle
