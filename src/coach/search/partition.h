#pragma once

#include "coach/search/word_table.h"

namespace wordle::coach {

/// The groups of answers that a guess leaves, one for each marking but the winning one.
class Partition
{
public:
    /// `marks` holds the guess's marks against each answer.
    Partition(WordSpan answers, WordId guess, std::vector<Marks> marks);
    Partition(WordSpan answers, WordId guess, const WordTable &table);
    Partition(const Partition &) = delete;
    Partition &operator=(const Partition &) = delete;

    [[nodiscard]] const std::vector<WordSpan> &groups() const { return m_groups; }

private:
    WordIds m_answers;
    std::vector<WordSpan> m_groups;
};

[[nodiscard]] std::vector<Marks> marksOf(WordId guess, WordSpan answers, const WordTable &table);

} // namespace wordle::coach
