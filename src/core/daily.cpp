#include "core/daily.h"

#include "core/seeded_picker.h"

namespace wordle {

QDate firstDailyDate()
{
    return {2026, 1, 1};
}

int dailyIndex(QDate date, int count)
{
    const std::vector<int> indices = shuffledIndices(20261, count); // No player's seed gives this order.
    const qint64 day = firstDailyDate().daysTo(date);
    return indices[(day % count + count) % count];
}

} // namespace wordle
