#include "model/clock.h"

#include <QTimeZone>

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
    const QDate tomorrow = time.date().addDays(1);
    // Asking a local time for its zone would load the zone database at launch.
    return time.msecsTo(time.timeSpec() == Qt::LocalTime ? tomorrow.startOfDay()
                                                         : tomorrow.startOfDay(time.timeZone()));
}

void Clock::check()
{
    m_midnight.start(int(millisecondsToMidnight()) + 1);
    if (const QDate date = today(); std::exchange(m_lastSeen, date) != date)
        emit dayChanged();
}

} // namespace wordle
