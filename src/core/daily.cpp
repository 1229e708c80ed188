#include "core/daily.h"

#include "core/seeded_picker.h"

#include <numeric>
#include <vector>

namespace wordle {

QDate firstDailyDate()
{
    return {2026, 1, 1};
}

int dailyPlace(QDate date, int count)
{
    // Our own shuffle, because std::shuffle differs between libraries. No player's seed gives this sequence.
    SeededPicker picker(20261);
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    for (int last = count - 1; last > 0; --last)
        std::swap(places[last], places[picker.pick(last + 1)]);
    const qint64 day = firstDailyDate().daysTo(date);
    return places[(day % count + count) % count];
}

} // namespace wordle
