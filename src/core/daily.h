#pragma once

#include <QDate>

namespace wordle {

[[nodiscard]] QDate firstDailyDate();

/// The index of the date's word among `count` secrets. It must stay the same in every release.
[[nodiscard]] int dailyIndex(QDate date, int count);

} // namespace wordle
