#pragma once

#include "coach/planner.h"

namespace wordle::coach {

/// What hints and reviews take in, so that neither time nor memory grows much with the list.
[[nodiscard]] Intake quickIntake(const Selection &possible);

/// The contest behind hints and reviews, which must be over before the player has waited.
[[nodiscard]] std::vector<Round> quickRounds(const Position &position);

/// The winner of that contest; nothing if no guess that may be suggested would help.
[[nodiscard]] std::optional<Opening> advise(const Position &position, const Planner &planner, int percentAtEnd);

struct Groups {
    std::vector<int> sizes; ///< How many words get each marking, in no order.
    bool couldWin = false;
};

/// Counts every word, even where the search took only a sample.
[[nodiscard]] Groups groupsOf(const Selection &words, const Letters &guess);

[[nodiscard]] inline bool isNeverHinted(const CoachBrief &brief, const Word &word)
{
    return brief.neverHinted && brief.neverHinted->find(word);
}

} // namespace wordle::coach
