#include "core/daily.h"

#include "core/seeded_picker.h"

namespace wordle {

QDate firstDailyDate()
{
    return {2026, 1, 1};
}

int dailyIndex(QDate date, int count)
{
    constexpr int dailySeed = 20261; // Above maxSeed, so that no player's seed gives this order.
    const std::vector<int> indices = shuffledIndices(dailySeed, count);
    const qint64 day = firstDailyDate().daysTo(date);
    return indices[(day % count + count) % count];
}

} // namespace wordle
