#pragma once

#include "coach/word_set.h"
#include "core/progress.h"

#include <functional>

namespace wordle::coach {

/// How many answers get each marking, in no order. Zeros may be among them.
using GroupSizes = std::span<const std::uint32_t>;

/// Tells how each guess in turn splits the answers. It takes little memory, however many there are of either.
void forEachSplit(WordSpan guesses, const WordSet &answers, const Progress &progress,
                  const std::function<void(WordId, GroupSizes)> &take);

} // namespace wordle::coach
