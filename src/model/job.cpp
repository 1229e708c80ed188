#include "model/job.h"

#include <utility>

namespace wordle {

#ifdef __MINGW32__
// The JIT of Qt's regular expressions has a thread_local, which MinGW destroys after freeing it when a thread
// ends (GCC bug 83562). The program then hangs as it quits.
static void turnOffPatternJit()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(turnOffPatternJit)
#endif

Job::~Job()
{
    if (m_progress)
        m_progress->cancelled = true;
    for (QThread *thread : findChildren<QThread *>())
        thread->wait();
}

void Job::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancelled = true;
    m_done = nullptr;
    emit stopped();
}

void Job::finishWithin(int milliseconds)
{
    if (isRunning() && m_thread->wait(QDeadlineTimer(milliseconds)))
        report();
}

void Job::run(const std::function<void(Progress &)> &work, std::function<void()> done)
{
    cancel();
    const auto progress = m_progress = std::make_shared<Progress>();
    m_done = std::move(done);
    m_thread = QThread::create([work, progress] { work(*progress); });
    m_thread->setParent(this);
    connect(m_thread, &QThread::finished, this, [this, progress, thread = m_thread] {
        thread->deleteLater();
        if (progress == m_progress)
            report();
    });
    m_thread->start();
    emit started();
}

void Job::report()
{
    m_progress = nullptr;
    const auto done = std::exchange(m_done, nullptr);
    emit stopped();
    done();
}

} // namespace wordle
