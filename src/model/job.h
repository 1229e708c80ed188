#pragma once

#include "core/progress.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>
#include <memory>

namespace wordle {

/// Runs one piece of work at a time off the UI thread. Work that is cancelled or replaced never reports back.
class Job : public QObject
{
    Q_OBJECT
public:
    Job();
    ~Job() override { drop(); }

    /// Calls `work(progress)` on another thread, then `done(result)` on this one.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        drop();
        m_progress = std::make_shared<Progress>();
        auto future = QtConcurrent::run(&m_pool, [work, progress = m_progress] { return work(*progress); });
        m_watcher.setFuture(QFuture<void>(future));
        m_done = [future, done]() mutable { done(future.takeResult()); };
        emit started();
    }

    /// For the player's Cancel.
    void cancel();
    /// Like cancel(), but does not emit cancelled(). For a caller that has moved on to something else.
    void abandon();

    /// Reports at once if the work ends this soon, so that a launch need not show a window with nothing to play.
    void finishWithin(int milliseconds);

    [[nodiscard]] bool isRunning() const { return m_done != nullptr; }
    [[nodiscard]] int percent() const { return m_progress->percent; }

signals:
    void started();
    /// Comes before the result, and before cancelled().
    void stopped();
    void cancelled();

private:
    void drop();
    void report();

    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::function<void()> m_done;
    QFutureWatcher<void> m_watcher;
    QThreadPool m_pool; ///< Its destructor waits for work that is still winding down.
};

} // namespace wordle
