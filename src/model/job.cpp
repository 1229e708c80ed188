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

Job::Job()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::report);
}

void Job::drop()
{
    m_progress->cancelled = true;
    m_done = nullptr;
}

void Job::abandon()
{
    if (!isRunning())
        return;
    drop();
    emit stopped();
}

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit cancelled();
}

void Job::finishWithin(int milliseconds)
{
    if (m_pool.waitForDone(milliseconds))
        report();
}

void Job::report()
{
    if (const auto done = std::exchange(m_done, nullptr)) {
        emit stopped();
        done();
    }
}

} // namespace wordle
