#include "model/dailies.h"

namespace wordle {

bool dailyAwaits(const History &history, const QString &language, QDate today)
{
    const auto daily = history.find(dailyId(language, today));
    return !daily || !daily->replay()->isOver();
}

bool yesterdayCanCount(const History &history, const QString &language, QDate today)
{
    const auto daily = history.find(dailyId(language, today.addDays(-1)));
    return daily && daily->begunOn == daily->dailyDate && !daily->replay()->isOver();
}

} // namespace wordle
