#pragma once

#include "coach/search/word_table.h"

#include <limits>

namespace wordle::coach {

/// The guesses needed to find each answer of a set, added up, plus `lossCost` for each answer not found in time.
using Cost = std::int64_t;
/// Larger than any sum of guesses, so that a plan with fewer losses is always cheaper.
constexpr Cost lossCost = Cost(1) << 32;
constexpr Cost noLimit = std::numeric_limits<Cost>::max() / 2;

[[nodiscard]] constexpr Cost lossesIn(Cost cost)
{
    return cost / lossCost;
}

/// Converts a cost to guesses, counting each loss as `guessesForLoss` extra guesses.
[[nodiscard]] constexpr Cost inGuesses(Cost cost, Cost guessesForLoss)
{
    return cost % lossCost + lossesIn(cost) * guessesForLoss;
}

/// Whether a set needs no search, because guessing its answers one after another is best.
[[nodiscard]] constexpr bool isTrivial(std::size_t answers, int attempts)
{
    return answers <= 2 || attempts <= 1;
}

/// A lower bound: one answer is found by the next guess, and the others by the one after. Exact where isTrivial().
[[nodiscard]] constexpr Cost leastCost(std::size_t answers, int attempts)
{
    const auto count = Cost(answers);
    if (attempts == 0)
        return count * lossCost;
    return attempts == 1 ? count + (count - 1) * lossCost : 2 * count - 1;
}

/// The guess to make at one state of a plan. Its first possible answer and attempts left identify the state.
struct Step {
    WordId firstAnswer;
    int attempts;
    WordId guess;
};

/// A decision tree for a set of answers. At a state without a step, it guesses the first possible answer.
struct Plan {
    Cost cost = noLimit;
    std::vector<Step> steps; ///< Empty when no plan was found; `cost` is then a lower bound.

    [[nodiscard]] bool isFound() const { return !steps.empty(); }
};

} // namespace wordle::coach
