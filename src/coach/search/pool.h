#pragma once

#include "coach/search/budget.h"
#include "coach/search/mark_table.h"

#include <optional>

namespace wordle::coach {

/// The guesses that a search tries at a state, with a MarkTable for them once the answers are few enough.
/// Later states reuse a pool that has a table, unless the rule has since forbidden some of its guesses.
class Pool
{
public:
    /// The pool at the root, which tries only a few of the answers. Every answer must be among the allowed guesses.
    explicit Pool(WordSetPtr allowed) : m_allowed(std::move(allowed)) {}

    /// The guesses of a wider pool that meet the demands, cut down to the answers and `shortlist` others.
    /// If the budget runs out on the way, the pool is left incomplete and offers nothing.
    Pool(const Pool &wider, const std::vector<Demand> &demands, WordSpan answers, std::size_t shortlist,
         Budget &budget);

    [[nodiscard]] bool hasTable() const { return m_table.has_value(); }
    [[nodiscard]] std::vector<Marks> marks(WordId guess, WordSpan answers, Budget &budget) const;
    void offerGuesses(WordSpan answers, Candidates &candidates, Budget &budget) const;

private:
    WordSetPtr m_allowed; ///< Every guess that the rule allows.
    WordSetPtr m_tried;   ///< The shortlist of those.
    std::optional<MarkTable> m_table;
};

/// Scores and offers each guess by marking it afresh. It is for sets of answers that are too large for a MarkTable.
void offerEach(WordSpan guesses, const WordSet &answers, Candidates &candidates, const Progress &progress);

} // namespace wordle::coach
