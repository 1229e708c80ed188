#include "model/dailies.h"

#include "core/daily.h"
#include "model/dealer.h"

namespace wordle {

Result<DailyStanding> dailyStanding(const History &history, const QString &language, int boards, QDate today)
{
    const QDate yesterday = today.addDays(-1);
    const auto begun = history.dailies(language, boards, yesterday, today);
    if (begun.failed())
        return begun.fault();

    DailyStanding standing{begun.value().value(today, Outcome::Unfinished) == Outcome::Unfinished};
    if (begun.value().value(yesterday, Outcome::Lost) == Outcome::Unfinished) {
        const auto game = history.find(dailyId(language, yesterday, boards));
        if (game.failed())
            return game.fault();
        standing.yesterdayCanCount = game.value() && game.value()->begunOn == yesterday;
    }
    return standing;
}

GameRecord dealDaily(const QString &language, QDate date, int boards, Rule rule)
{
    const WordSource builtin(language);
    const QList<int> indices = dailyIndices(date, builtin.secrets(classicLength)->size(), boards);
    GameRecord record = dealFrom(Mode::Daily, builtin, indices, {.rule = rule});
    record.id = dailyId(language, date, boards);
    record.dailyDate = date;
    return record;
}

} // namespace wordle
