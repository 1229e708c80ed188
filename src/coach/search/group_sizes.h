#pragma once

#include "coach/search/word_set.h"
#include "core/progress.h"

#include <functional>

namespace wordle::coach {

/// How many answers get each marking, in no order. Zeros may be among them.
using GroupSizes = std::span<const std::uint32_t>;

/// Calls `take` with each guess and the sizes of its groups. Guesses are marked in batches, to keep memory small.
void forEachSplit(WordSpan guesses, const WordSet &answers, const Progress &progress,
                  const std::function<void(WordId, GroupSizes)> &take);

} // namespace wordle::coach
