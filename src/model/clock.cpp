#include "model/clock.h"

#include <utility>

namespace wordle {

Clock::Clock(Source now) : m_now(std::move(now)), m_lastSeen(today())
{
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &Clock::check);
    check();
}

qint64 Clock::millisecondsToMidnight() const
{
    const QDateTime time = now();
    QDateTime next = time;
    next.setDate(time.date().addDays(1));
    next.setTime(QTime(0, 0));
    // Where summer time begins at midnight, that day has no 00:00.
    if (!next.isValid() || next.date() == time.date())
        return time.time().msecsTo(QTime(23, 59, 59, 999)) + 1;
    return time.msecsTo(next);
}

void Clock::check()
{
    m_midnight.start(int(millisecondsToMidnight()) + 1);
    if (const QDate date = today(); std::exchange(m_lastSeen, date) != date)
        emit dayChanged();
}

} // namespace wordle
