#pragma once

#include <QDateTime>
#include <QTimer>

#include <functional>

namespace wordle {

/// The local time, and a signal when its date changes. Tests pass a time of their own.
class Clock : public QObject
{
    Q_OBJECT
public:
    using Source = std::function<QDateTime()>;

    explicit Clock(Source now);

    [[nodiscard]] QDateTime now() const { return m_now(); }
    [[nodiscard]] QDate today() const { return now().date(); }
    [[nodiscard]] qint64 millisecondsToMidnight() const;

    /// Timers stand still while a computer sleeps, so this is also called when the player comes back.
    void check();

signals:
    void dayChanged();

private:
    Source m_now;
    QDate m_lastSeen;
    QTimer m_midnight;
};

} // namespace wordle
