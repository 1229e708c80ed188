#pragma once

#include "coach/search/candidates.h"
#include "coach/search/mark_all.h"

namespace wordle::coach {

/// The marks of many guesses against a few answers. They are computed once, and reused for subsets of the answers.
class MarkTable
{
public:
    static constexpr std::size_t maxAnswers = 255;
    /// With more answers than this, comparing every pair is slower than counting marks, and scores outgrow 16 bits.
    static constexpr std::size_t maxCompared = 128;

    [[nodiscard]] static bool canHold(std::size_t answers, const WordSet &guesses);

    /// The answers must be among the guesses.
    MarkTable(WordSpan answers, WordSetPtr guesses);

    /// Looks up the guess's marks against each of the answers.
    void mark(WordId guess, WordSpan answers, Marks *marks) const;

    /// Scores every guess against these answers, at most `maxCompared` of them, and offers those that might be kept.
    void offerGuesses(WordSpan answers, Candidates &candidates) const;

private:
    template <typename Cell>
    void compareRows(const std::vector<Cell> &cells, WordSpan answers, Candidates &candidates) const;

    WordSetPtr m_guesses;
    std::size_t m_stride;
    std::vector<std::uint8_t> m_rowOfAnswer;
    Cells m_cells;
};

} // namespace wordle::coach
