#include "coach/parallel.h"

#include <algorithm>
#include <mutex>
#include <thread>
#include <vector>

namespace wordle::coach {

void runInParallel(std::size_t count, int threads, Progress &progress, int percentAtEnd,
                   const std::function<void(std::size_t)> &task)
{
    // Each thread has its own tables, and more than this would break the promise of 256 MiB.
    constexpr std::size_t maxThreads = 16;
    const std::size_t wanted = threads > 0 ? std::size_t(threads) : std::thread::hardware_concurrency();
    const int percentAtStart = std::min(progress.percent.load(), percentAtEnd);

    std::atomic<std::size_t> next = 0;
    std::size_t done = 0;
    std::mutex doneMutex;
    const auto work = [&] {
        for (std::size_t index = next++; index < count && !progress.cancelled; index = next++) {
            task(index);
            const std::scoped_lock lock(doneMutex);
            progress.percent = percentAtStart + int((percentAtEnd - percentAtStart) * ++done / count);
        }
    };
    std::vector<std::thread> others;
    for (std::size_t i = 1; i < std::min({wanted, maxThreads, count}); ++i)
        others.emplace_back(work);
    work();
    for (std::thread &thread : others)
        thread.join();
}

} // namespace wordle::coach
