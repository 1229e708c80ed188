#pragma once

#include "coach/cost.h"

namespace wordle::coach {

/// How a guess splits a set of answers.
struct Split {
    WordId guess;
    bool couldWin;
    std::int64_t groups;
    std::int64_t pairs; ///< Pairs of answers that it does not tell apart.

    /// Each group saves a guess, and so does the chance to win at once.
    [[nodiscard]] std::int64_t savings() const { return groups + couldWin; }
};

/// Lower is more promising. The weights were found by trial.
template <typename Number>
[[nodiscard]] constexpr Number scoreOf(Number answers, Number savings, Number pairs)
{
    return Number(4 * pairs - answers * savings);
}

struct Candidate {
    std::int64_t score;
    WordId guess;
    Cost floor; ///< It cannot cost less.

    auto operator<=>(const Candidate &) const = default;
};

/// Gathers the most promising guesses for a set of answers, out of those that might cost less than a limit.
class Candidates
{
public:
    Candidates(std::size_t answers, int attempts, Cost limit, std::size_t width);

    /// Guesses must come in rising order.
    void offer(const Split &split)
    {
        m_mostSavings = std::max(m_mostSavings, split.savings());
        if (split.savings() >= m_minSavings && scoreOf(m_answers, split.savings(), split.pairs) <= m_maxScore)
            keep(split);
    }

    // A guess that saves less or scores more than this need not be offered.
    [[nodiscard]] std::int64_t minSavings() const { return std::min(m_minSavings, m_mostSavings + 1); }
    [[nodiscard]] std::int64_t maxScore() const { return m_maxScore; }

    /// The most promising first.
    [[nodiscard]] const std::vector<Candidate> &ranked();
    /// What the guesses that were left out for the limit's sake cost at least.
    [[nodiscard]] Cost floorOfRest() const;

private:
    void keep(const Split &split);
    [[nodiscard]] Cost floorOf(std::int64_t groups, bool couldWin) const;
    [[nodiscard]] Cost floorOfSaving(std::int64_t savings) const;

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
