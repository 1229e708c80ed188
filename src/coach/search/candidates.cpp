#include "coach/search/candidates.h"

namespace wordle::coach {

Candidates::Candidates(std::size_t answers, int attempts, Cost limit, std::size_t width)
    : m_answers(std::int64_t(answers)), m_attempts(attempts), m_limit(limit), m_width(width)
{
    while (m_minSavings <= m_answers && lowerBoundOfSaving(m_minSavings) >= limit)
        ++m_minSavings;
}

Cost Candidates::lowerBoundOf(std::int64_t groups, bool couldWin) const
{
    // This is the guess itself and leastCost() of each group, which sums to the same however they are filled.
    if (m_attempts == 1)
        return m_answers + (m_answers - couldWin) * lossCost;
    if (m_attempts == 2)
        return 2 * m_answers - couldWin + (m_answers - groups) * lossCost;
    return 3 * m_answers - groups - couldWin;
}

Cost Candidates::lowerBoundOfSaving(std::int64_t savings) const
{
    const Cost winning = lowerBoundOf(savings - 1, true);
    return savings > m_answers ? winning : std::min(winning, lowerBoundOf(savings, false));
}

void Candidates::keep(const Split &split)
{
    const Cost lowerBound = lowerBoundOf(split.groups, split.couldWin);
    if (lowerBound >= m_limit)
        return;
    // With two attempts or fewer the lower bound is the cost, and no estimate is needed.
    const Candidate candidate{m_attempts <= 2 ? lowerBound : scoreOf(m_answers, split.savings(), split.pairs),
                              split.guess, lowerBound};
    if (m_kept.size() < m_width) {
        m_kept.push_back(candidate);
        if (m_kept.size() < m_width)
            return;
        std::ranges::make_heap(m_kept);
    } else if (candidate < m_kept.front()) {
        std::ranges::pop_heap(m_kept);
        m_kept.back() = candidate;
        std::ranges::push_heap(m_kept);
    }
    // A later guess must do better than the worst that is kept.
    if (m_attempts > 2)
        m_maxScore = m_kept.front().score - 1;
    else if (m_attempts == 2)
        m_minSavings = std::max(m_minSavings, m_answers - m_kept.front().lowerBound / lossCost);
}

const std::vector<Candidate> &Candidates::ranked()
{
    std::ranges::sort(m_kept);
    return m_kept;
}

Cost Candidates::lowerBoundOfRest() const
{
    return std::max(m_limit, lowerBoundOfSaving(m_mostSavings));
}

} // namespace wordle::coach
