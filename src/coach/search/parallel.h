#pragma once

#include "core/progress.h"

#include <cstddef>
#include <functional>

namespace wordle::coach {

/// Runs tasks 0 to `count` - 1 on several threads, or on as many as there are cores when `threads` is 0.
/// As they finish, the progress moves from where it stands to `percentAtEnd`.
void runInParallel(std::size_t count, int threads, Progress &progress, int percentAtEnd,
                   const std::function<void(std::size_t)> &task);

} // namespace wordle::coach
