#include "storage/statistics.h"

#include "core/game.h"
#include "storage/json_fields.h"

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

Statistics dailyStatistics(const QList<GameScore> &games, QDate today, const std::optional<BroughtTotals> &brought)
{
    struct Day {
        int wins = 0;
        bool lost = false;
    };
    std::map<QDate, Day> days;
    for (const GameScore &game : games)
        if (game.onTimeFor.isValid())
            days[game.onTimeFor] = {1, game.guesses == 0};
    // The day on which a streak is brought in needs no game here: it may have been played in the other Wordle.
    if (brought && brought->figures.streak > 0)
        days[brought->broughtOn].wins += brought->figures.streak;

    Statistics statistics = addedUp(games, brought ? brought->figures : Statistics());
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

bool BroughtTotals::isValid() const
{
    const auto isLetter = [](QChar sign) { return sign >= u'a' && sign <= u'z'; };
    const auto isCount = [](int count) { return count >= 0 && count <= maxBroughtGames; };
    const auto &[played, won, streak, bestStreak, wins] = figures;
    return !language.isEmpty() && language.size() <= 3 && std::ranges::all_of(language, isLetter) &&
           broughtOn.isValid() && played > 0 && played <= maxBroughtGames && won <= played && bestStreak <= won &&
           streak <= bestStreak && streak >= 0 && wins.size() <= maxAttempts && std::ranges::all_of(wins, isCount) &&
           sumOf(wins) <= won;
}

QByteArray BroughtTotals::toJson() const
{
    QJsonArray wins;
    for (const int count : figures.winsByGuesses)
        wins += count;
    const QJsonObject object{{"language", language},     {"broughtOn", broughtOn.toString(Qt::ISODate)},
                             {"played", figures.played}, {"won", figures.won},
                             {"streak", figures.streak}, {"bestStreak", figures.bestStreak},
                             {"winsByGuesses", wins}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<BroughtTotals> BroughtTotals::fromJson(const QByteArray &json)
{
    JsonFields fields(json);
    const BroughtTotals totals{fields.text(u"language"),
                               fields.date(u"broughtOn"),
                               {fields.number<int>(u"played"), fields.number<int>(u"won"),
                                fields.number<int>(u"streak"), fields.number<int>(u"bestStreak"),
                                fields.numbers(u"winsByGuesses")}};
    return fields.areSound() && totals.isValid() ? std::optional(totals) : std::nullopt;
}

} // namespace wordle
