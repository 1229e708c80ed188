#pragma once

#include <QDate>

namespace wordle {

[[nodiscard]] QDate firstDailyDate();

/// The place of the date's word among `count` secrets. It is a promise: the same in every release.
[[nodiscard]] int dailyPlace(QDate date, int count);

} // namespace wordle
