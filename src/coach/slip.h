#pragma once

#include "coach/review.h"
#include "core/clues.h"

// The mistakes that show in a guess's letters alone.
namespace wordle::coach {

/// A letter that goes against the colours, or is used twice.
struct Slip {
    Lesson::Kind kind;
    Letter letter;
    int position = 0;
};

/// The plainest slip of the guess. The coach never blames what its own choice does too, nor what a probe means to do.
[[nodiscard]] std::optional<Slip> slipToBlame(const Word &guess, const Word &coachChoice, const Clues &clues);

/// Whether the guess is nearly all new letters and keeps no green one, and so was played to test them.
[[nodiscard]] bool isProbe(const Word &guess, const Clues &clues);

} // namespace wordle::coach
