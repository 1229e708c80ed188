#include "storage/statistics.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace wordle {
namespace {

Statistics addedUp(const QList<GameScore> &games, Statistics totals = {})
{
    totals.played += int(games.size());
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

int sumOf(const QList<int> &counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0);
}

} // namespace

std::optional<Category> Category::of(const GameRecord &record)
{
    const Tally tally = record.terms().countsFor;
    if (tally == Tally::None)
        return std::nullopt;
    const bool hasOneLength = tally == Tally::Practice && record.listPath.isEmpty();
    return Category{.daily = tally == Tally::Dailies,
                    .language = record.puzzle().language,
                    .listPath = record.listPath,
                    .length = hasOneLength ? record.game.length() : anyLength,
                    .variant = Variant::of(record)};
}

QString Variant::name() const
{
    return boards > 1 ? QString::number(boards) + " boards" : aids.names().join(' ');
}

Variant Variant::named(const QString &name)
{
    return {std::max(1, name.section(' ', 0, 0).toInt()), Aids::named(name.split(' '))};
}

double Statistics::averageGuesses() const
{
    double guesses = 0;
    for (int index = 0; index < winsByGuesses.size(); ++index)
        guesses += (index + 1.0) * winsByGuesses[index];
    return guesses / std::max(sumOf(winsByGuesses), 1);
}

Statistics practiceStatistics(const QList<GameScore> &games)
{
    Statistics statistics = addedUp(games);
    for (const GameScore &game : games) {
        statistics.streak = game.guesses > 0 ? statistics.streak + 1 : 0;
        statistics.bestStreak = std::max(statistics.bestStreak, statistics.streak);
    }
    return statistics;
}

Statistics dailyStatistics(const QList<GameScore> &games, QDate today, const std::optional<Totals> &totals)
{
    struct Day {
        int wins = 0;
        bool lost = false;
    };
    std::map<QDate, Day> days;
    for (const GameScore &game : games)
        if (game.onTimeFor.isValid())
            days[game.onTimeFor] = {1, game.guesses == 0};
    // The day on which a streak is typed in needs no game here: it may have been played in the other Wordle.
    if (totals && totals->figures.streak > 0)
        days[totals->enteredOn].wins += totals->figures.streak;

    Statistics statistics = addedUp(games, totals ? totals->figures : Statistics());
    statistics.streak = 0;
    int run = 0;
    QDate previous;
    for (const auto &[date, day] : days) {
        if (previous.daysTo(date) != 1)
            run = 0;
        run = day.lost ? 0 : run + day.wins;
        previous = date;
        statistics.bestStreak = std::max(statistics.bestStreak, run);
        if (date == today || date.addDays(1) == today)
            statistics.streak = run;
    }
    return statistics;
}

bool Totals::isValid() const
{
    const auto isLetter = [](QChar letter) { return letter >= u'a' && letter <= u'z'; };
    const auto isCount = [](int count) { return count >= 0 && count <= maxTotalGames; };
    const auto &[played, won, streak, bestStreak, wins] = figures;
    return !language.isEmpty() && language.size() <= 3 && std::ranges::all_of(language, isLetter) &&
           enteredOn.isValid() && played > 0 && played <= maxTotalGames && won <= played && bestStreak <= won &&
           streak <= bestStreak && streak >= 0 && wins.size() <= maxAttempts && std::ranges::all_of(wins, isCount) &&
           sumOf(wins) <= won;
}

} // namespace wordle
