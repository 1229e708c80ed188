#include "storage/statistics.h"

#include <algorithm>

namespace wordle {
namespace {

Statistics totalsOf(const QList<GameScore> &games)
{
    Statistics totals;
    totals.played = int(games.size());
    for (const GameScore &game : games) {
        if (game.guesses == 0)
            continue;
        ++totals.won;
        if (totals.winsByGuesses.size() < game.guesses)
            totals.winsByGuesses.resize(game.guesses);
        ++totals.winsByGuesses[game.guesses - 1];
    }
    return totals;
}

} // namespace

double Statistics::averageGuesses() const
{
    double guesses = 0;
    for (int index = 0; index < winsByGuesses.size(); ++index)
        guesses += (index + 1.0) * winsByGuesses[index];
    return won == 0 ? 0 : guesses / won;
}

Statistics practiceStatistics(const QList<GameScore> &games)
{
    Statistics statistics = totalsOf(games);
    for (const GameScore &game : games) {
        statistics.streak = game.guesses > 0 ? statistics.streak + 1 : 0;
        statistics.bestStreak = std::max(statistics.bestStreak, statistics.streak);
    }
    return statistics;
}

Statistics dailyStatistics(QList<GameScore> games, QDate today)
{
    Statistics statistics = totalsOf(games);
    games.removeIf([](const GameScore &game) { return !game.onTimeFor.isValid(); });
    std::ranges::sort(games, {}, [](const GameScore &game) { return game.onTimeFor.toJulianDay(); });
    int run = 0;
    QDate previous;
    for (const auto &[guesses, date] : games) {
        if (previous.daysTo(date) != 1)
            run = 0;
        run = guesses > 0 ? run + 1 : 0;
        previous = date;
        statistics.bestStreak = std::max(statistics.bestStreak, run);
        if (date == today || date.addDays(1) == today)
            statistics.streak = run;
    }
    return statistics;
}

} // namespace wordle
