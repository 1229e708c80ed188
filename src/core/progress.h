#pragma once

#include <atomic>

namespace wordle {

/// Shared by long work and whoever waits for it, on different threads.
struct Progress {
    std::atomic<bool> cancelled = false; ///< Work that sees this returns soon, and its result is thrown away.
    std::atomic<int> percent = 0;
};

} // namespace wordle
