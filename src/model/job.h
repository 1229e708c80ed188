#pragma once

#include "core/progress.h"

#include <QPointer>
#include <QThread>

#include <functional>
#include <memory>
#include <optional>

namespace wordle {

/// Runs one piece of work at a time off the UI thread. Work that is cancelled or replaced never reports back.
class Job : public QObject
{
    Q_OBJECT
public:
    using QObject::QObject;
    ~Job() override;

    /// Calls `work(progress)` on another thread, then `done(result)` on this one.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress &>>>();
        run([work, result](Progress &progress) { *result = work(progress); }, [done, result] { done(**result); });
    }

    void cancel();

    /// Reports at once if the work ends this soon, which spares a launch a window with nothing to play.
    void finishWithin(int milliseconds);

    [[nodiscard]] bool isRunning() const { return m_progress != nullptr; }
    [[nodiscard]] int percent() const { return m_progress ? m_progress->percent.load() : 0; }

signals:
    void started();
    /// Comes before the result.
    void stopped();

private:
    void run(const std::function<void(Progress &)> &work, std::function<void()> done);
    void report();

    QPointer<QThread> m_thread;
    std::shared_ptr<Progress> m_progress;
    std::function<void()> m_done;
};

} // namespace wordle
