#pragma once

#include "coach/planner.h"

namespace wordle::coach {

/// How many words a hint or review searches. The limits keep time and memory from growing with the list.
[[nodiscard]] Intake quickIntake(const Selection &possible);

/// The rounds that choose a guess for a hint or review. They are sized to take a fraction of a second.
[[nodiscard]] std::vector<Round> quickRounds(const Position &position);

/// The best guess by quickRounds(), or nothing if no guess that may be suggested would help.
[[nodiscard]] std::optional<Opening> advise(const Position &position, const Planner &planner, int percentAtEnd);

/// How a guess splits the possible words.
struct Groups {
    std::vector<int> sizes; ///< How many words get each marking, in no order.
    bool couldWin = false;
};

/// Splits all the words, so the counts are exact even where the search took only a sample.
[[nodiscard]] Groups groupsOf(const Selection &words, const Letters &guess);

[[nodiscard]] inline bool isNeverHinted(const CoachBrief &brief, const Word &word)
{
    return brief.neverHinted && brief.neverHinted->find(word);
}

} // namespace wordle::coach
