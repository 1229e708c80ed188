#pragma once

#include "coach/budget.h"
#include "coach/mark_table.h"

#include <optional>

namespace wordle::coach {

/// The guesses on offer at a point of the game. One with a table serves later points too, until the rule asks more.
class Pool
{
public:
    /// Every answer must be among the allowed guesses. Until it is narrowed, the pool offers only a few answers.
    explicit Pool(WordSetPtr allowed) : m_allowed(std::move(allowed)) {}

    /// The part of a wider pool that meets the demands, cut down to `shortlist` guesses besides the answers.
    /// It is of no use if the budget runs out.
    Pool(const Pool &wider, const std::vector<Demand> &demands, WordSpan answers, std::size_t shortlist,
         Budget &budget);

    [[nodiscard]] bool hasTable() const { return m_table.has_value(); }
    [[nodiscard]] std::vector<Marks> marks(WordId guess, WordSpan answers, Budget &budget) const;
    void offerGuesses(WordSpan answers, Candidates &candidates, Budget &budget) const;

private:
    WordSetPtr m_allowed;
    WordSetPtr m_tried;
    std::optional<MarkTable> m_table;
};

/// Offers each of the guesses, without a table.
void offerEach(WordSpan guesses, const WordSet &answers, Candidates &candidates, const Progress &progress);

} // namespace wordle::coach
