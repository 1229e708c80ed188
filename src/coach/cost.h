#pragma once

#include "coach/word_table.h"

#include <limits>

namespace wordle::coach {

/// The guesses made, summed over a set of answers, plus `lossCost` for each answer that is not reached in time.
using Cost = std::int64_t;
/// More than any sum of guesses, so that fewer losses always come first.
constexpr Cost lossCost = Cost(1) << 32;
constexpr Cost noLimit = std::numeric_limits<Cost>::max() / 2;

/// A cost in which each loss counts as only so many more guesses.
[[nodiscard]] constexpr Cost inGuesses(Cost cost, Cost guessesForLoss)
{
    return cost % lossCost + cost / lossCost * guessesForLoss;
}

/// Whether nothing beats guessing the answers one after another.
[[nodiscard]] constexpr bool isPlain(std::size_t answers, int attempts)
{
    return answers <= 2 || attempts <= 1;
}

/// At best one answer is hit at once, and the others next. For a plain set that is the very cost.
[[nodiscard]] constexpr Cost leastCost(std::size_t answers, int attempts)
{
    const auto count = Cost(answers);
    if (attempts == 0)
        return count * lossCost;
    return attempts == 1 ? count + (count - 1) * lossCost : 2 * count - 1;
}

/// What to guess at one point of a game. No two points have the same first possible answer and attempts left.
struct Step {
    WordId firstAnswer;
    int attempts;
    WordId guess;
};

/// A way to play a set of answers. Where it has no step, it guesses the first possible answer.
struct Plan {
    Cost cost = noLimit;
    std::vector<Step> steps; ///< Empty when no plan was found; `cost` is then a bound from below.

    [[nodiscard]] bool isFound() const { return !steps.empty(); }
};

} // namespace wordle::coach
