#pragma once

#include "coach/search/planner.h"

namespace wordle::coach {

/// How many words a hint or review searches. The limits keep time and memory from growing with the list.
[[nodiscard]] SampleLimits quickSampleLimits(const Selection &possible);

/// The rounds that choose a guess for a hint or review. They are sized to take a fraction of a second.
[[nodiscard]] std::vector<Round> quickRounds(const GameState &state);

struct Advice {
    Planner planner;               ///< Judges any other guess on the same terms.
    std::vector<Opening> openings; ///< The best first. Empty if no guess that may be suggested would help.
};

/// Compares guesses by quickRounds(). It keeps to everyday words, unless that puts the game at risk.
[[nodiscard]] Advice advise(const GameState &state, int threads, Progress &progress, int percentAtEnd);

} // namespace wordle::coach
