#include "core/daily.h"

#include "core/seeded_picker.h"

namespace wordle {

QDate firstDailyDate()
{
    return {2026, 1, 1};
}

int dailyPlace(QDate date, int count)
{
    const std::vector<int> places = shuffledPlaces(20261, count); // No player's seed gives this order.
    const qint64 day = firstDailyDate().daysTo(date);
    return places[(day % count + count) % count];
}

} // namespace wordle
