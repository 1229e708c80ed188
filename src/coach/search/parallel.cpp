#include "coach/search/parallel.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <mutex>
#include <numeric>
#include <vector>

namespace wordle::coach {

void runInParallel(std::size_t count, int threads, Progress &progress, int percentAtEnd,
                   const std::function<void(std::size_t)> &task)
{
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    const int percentAtStart = std::min(progress.percent.load(), percentAtEnd);
    std::size_t done = 0;
    std::mutex doneMutex;
    const auto run = [&](std::size_t index) {
        if (progress.cancelled)
            return;
        task(index);
        const std::scoped_lock lock(doneMutex);
        progress.percent = percentAtStart + int((percentAtEnd - percentAtStart) * ++done / count);
    };
    if (threads == 1) {
        std::ranges::for_each(indices, run);
        return;
    }

    // Each thread has its own tables, and more than this would break the promise of 256 MiB.
    constexpr int maxThreads = 16;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(threads > 0 ? threads : QThread::idealThreadCount(), maxThreads));
    try {
        QtConcurrent::blockingMap(&pool, indices, run);
    } catch (const QUnhandledException &wrapped) { // Callers report std::bad_alloc, so they need it unwrapped.
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace wordle::coach
