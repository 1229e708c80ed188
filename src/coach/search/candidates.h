#pragma once

#include "coach/search/cost.h"

namespace wordle::coach {

/// How a guess splits a set of answers.
struct Split {
    WordId guess;
    bool couldWin;       ///< Whether the guess is one of the answers.
    std::int64_t groups; ///< How many different markings it can get.
    std::int64_t pairs;  ///< Pairs of answers that it does not tell apart.

    /// How far the guess's lower bound lies below three guesses an answer: one for each group, and one for a win.
    [[nodiscard]] std::int64_t savings() const { return groups + couldWin; }
};

/// A quick estimate by which guesses are ordered; lower is better. The weights were found by trial.
template <typename Number>
[[nodiscard]] constexpr Number scoreOf(Number answers, Number savings, Number pairs)
{
    return Number(4 * pairs - answers * savings);
}

/// A guess that is worth searching.
struct Candidate {
    std::int64_t score;
    WordId guess;
    Cost lowerBound; ///< A lower bound on the cost of any plan that starts with it.

    auto operator<=>(const Candidate &) const = default;
};

/// Keeps the `width` best-scoring guesses that it is offered, among those whose lower bound is below a cost limit.
class Candidates
{
public:
    Candidates(std::size_t answers, int attempts, Cost limit, std::size_t width);

    /// Guesses must be offered in order of id, so that the earlier wins a tie.
    void offer(const Split &split)
    {
        m_mostSavings = std::max(m_mostSavings, split.savings());
        if (split.savings() >= m_minSavings && scoreOf(m_answers, split.savings(), split.pairs) <= m_maxScore)
            keep(split);
    }

    // A guess that saves less or scores more than these would not be kept, so the caller may skip it.
    [[nodiscard]] std::int64_t minSavings() const { return std::min(m_minSavings, m_mostSavings + 1); }
    [[nodiscard]] std::int64_t maxScore() const { return m_maxScore; }

    /// The most promising first.
    [[nodiscard]] const std::vector<Candidate> &ranked();
    /// A lower bound on the cost of the guesses that were dropped for reaching the limit.
    [[nodiscard]] Cost lowerBoundOfRest() const;

private:
    void keep(const Split &split);
    [[nodiscard]] Cost lowerBoundOf(std::int64_t groups, bool couldWin) const;
    [[nodiscard]] Cost lowerBoundOfSaving(std::int64_t savings) const;

    std::int64_t m_answers;
    int m_attempts;
    Cost m_limit;
    std::size_t m_width;
    std::int64_t m_minSavings = 2; // A guess that saves less tells nothing.
    std::int64_t m_maxScore = noLimit;
    std::int64_t m_mostSavings = 0;
    std::vector<Candidate> m_kept;
};

} // namespace wordle::coach
