#include "model/dailies.h"

#include "core/daily.h"
#include "model/dealer.h"

namespace wordle {

Result<DailyStanding> dailyStanding(const History &history, const QString &language, QDate today)
{
    const QDate yesterday = today.addDays(-1);
    const auto begun = history.dailies(language, yesterday, today);
    if (begun.failed())
        return begun.fault();

    DailyStanding standing{begun.value().value(today, Outcome::Unfinished) == Outcome::Unfinished};
    if (begun.value().value(yesterday, Outcome::Lost) == Outcome::Unfinished) {
        const auto game = history.find(dailyId(language, yesterday));
        if (game.failed())
            return game.fault();
        standing.yesterdayCanCount = game.value() && game.value()->begunOn == yesterday;
    }
    return standing;
}

GameRecord dealDaily(const QString &language, QDate date, Rule rule)
{
    const WordSource builtin(language);
    const int index = dailyIndex(date, builtin.secrets(classicLength)->size());
    GameRecord record = dealFrom(Mode::Daily, builtin, index, {.rule = rule});
    record.id = dailyId(language, date);
    record.dailyDate = date;
    return record;
}

} // namespace wordle
