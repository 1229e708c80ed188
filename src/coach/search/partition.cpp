#include "coach/search/partition.h"

#include <utility>

namespace wordle::coach {

Partition::Partition(WordSpan answers, WordId guess, std::vector<Marks> marks) : m_answers(answers.size())
{
    Numbering numbering(answers.size());
    std::vector<std::uint32_t> next(answers.size());
    for (Marks &marking : marks) {
        marking = numbering.numberOf(marking);
        ++next[marking];
    }
    m_groups.resize(numbering.size());
    for (std::uint32_t group = 0, start = 0; group < numbering.size(); ++group) {
        m_groups[group] = WordSpan(m_answers).subspan(start, next[group]);
        start += std::exchange(next[group], start);
    }
    for (std::size_t i = 0; i < answers.size(); ++i)
        m_answers[next[marks[i]]++] = answers[i];
    std::erase_if(m_groups, [guess](WordSpan group) { return group.front() == guess; });
}

Partition::Partition(WordSpan answers, WordId guess, const WordTable &table)
    : Partition(answers, guess, marksOf(guess, answers, table))
{
}

std::vector<Marks> marksOf(WordId guess, WordSpan answers, const WordTable &table)
{
    std::vector<Marks> marks(answers.size());
    std::ranges::transform(answers, marks.begin(), [&](WordId answer) { return table.mark(answer, guess); });
    return marks;
}

} // namespace wordle::coach
