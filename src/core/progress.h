#pragma once

#include <atomic>

namespace wordle {

/// Shared between a long task and the thread that waits for it.
struct Progress {
    std::atomic<bool> cancelled = false; ///< Work that sees this returns soon, and its result is thrown away.
    std::atomic<int> percent = 0;
};

} // namespace wordle
