#include "core/daily.h"

#include "core/seeded_picker.h"

namespace wordle {
namespace {

constexpr int dailySeed = 20261; // Above maxSeed, so that no player's seed gives this order.

int wrapped(qint64 number, int count)
{
    return int((number % count + count) % count);
}

} // namespace

QDate firstDailyDate()
{
    return {2026, 1, 1};
}

int dailyIndex(QDate date, int count)
{
    return shuffledIndices(dailySeed, count)[wrapped(firstDailyDate().daysTo(date), count)];
}

QList<int> dailyIndices(QDate date, int count, int boards)
{
    if (boards == 1)
        return {dailyIndex(date, count)};

    constexpr int week = 7;
    const qint64 day = firstDailyDate().daysTo(date);
    const std::vector<int> singles = shuffledIndices(dailySeed, count);
    QList<int> avoided;
    for (int offset = -week; offset <= week; ++offset)
        avoided += singles[wrapped(day + offset, count)];

    // Each day takes its share of a deck, which is shuffled anew when it runs out. A share has words to spare.
    constexpr int share = 20;
    constexpr int decks = 1000;
    const int daysInDeck = count / share;
    const int dayInDeck = wrapped(day, daysInDeck);
    std::vector<int> deck = shuffledIndices(dailySeed + 1 + wrapped((day - dayInDeck) / daysInDeck, decks), count);
    std::ranges::rotate(deck, deck.begin() + qsizetype(dayInDeck) * share);
    std::erase_if(deck, [&](int index) { return avoided.contains(index); });

    // Two boards take the first two words, four the next four, and eight the next eight.
    const auto first = deck.begin() + boards - 2;
    return {first, first + boards};
}

} // namespace wordle
