#include "coach/search/group_sizes.h"

#include "coach/search/mark_all.h"

#include <utility>

namespace wordle::coach {
namespace {

class GroupCounter
{
public:
    GroupSizes count(std::span<const std::uint8_t> marks)
    {
        // Neighbours often get the same marks, and each increment of a counter waits for the one before. So they
        // take turns among several sets of counters.
        std::size_t index = 0;
        for (; index + counterSets <= marks.size(); index += counterSets)
            for (std::size_t set = 0; set < counterSets; ++set)
                ++m_byteCounts[set][marks[index + set]];
        for (; index < marks.size(); ++index)
            ++m_byteCounts[0][marks[index]];

        m_sizes.resize(byteMarkings);
        for (std::size_t marking = 0; marking < byteMarkings; ++marking) {
            std::uint32_t size = 0;
            for (auto &counts : m_byteCounts)
                size += std::exchange(counts[marking], 0);
            m_sizes[marking] = size;
        }
        return m_sizes;
    }

    GroupSizes count(std::span<const std::uint16_t> marks)
    {
        m_counts.resize(countOfMarkings(10));
        m_sizes.resize(marks.size());
        std::size_t groups = 0;
        for (const std::uint16_t marking : marks) {
            m_sizes[groups] = marking;
            groups += m_counts[marking]++ == 0;
        }
        for (std::size_t group = 0; group < groups; ++group)
            m_sizes[group] = std::exchange(m_counts[m_sizes[group]], 0);
        return {m_sizes.data(), groups};
    }

    GroupSizes count(std::span<const std::uint32_t> marks)
    {
        m_groups.clear();
        m_sizes.assign(marks.size(), 0);
        for (const Marks marking : marks)
            ++m_sizes[m_groups.numberOf(marking)];
        return {m_sizes.data(), m_groups.size()};
    }

private:
    static constexpr std::size_t counterSets = 4;
    static constexpr std::size_t byteMarkings = countOfMarkings(5);

    std::vector<std::uint32_t> m_sizes;
    std::array<std::array<std::uint32_t, byteMarkings>, counterSets> m_byteCounts{};
    std::vector<std::uint32_t> m_counts;
    Numbering m_groups;
};

} // namespace

void forEachSplit(WordSpan guesses, const WordSet &answers, const Progress &progress,
                  const std::function<void(WordId, GroupSizes)> &take)
{
    constexpr std::size_t batchBytes = std::size_t(1) << 20;
    const std::size_t width = answers.size();
    const std::size_t batch = 1 + batchBytes / (1 + width * bytesPerCell(answers.table().length()));
    GroupCounter counter;
    Cells cells;
    for (std::size_t first = 0; first < guesses.size() && !progress.cancelled; first += batch) {
        const WordSet rows(answers.table(), guesses.subspan(first, std::min(batch, guesses.size() - first)));
        markAll(rows, answers, RowsAre::Guesses, width, cells);
        const auto countRows = [&](const auto &marks) {
            for (std::size_t row = 0; row < rows.size(); ++row)
                take(rows.ids()[row], counter.count(std::span(marks).subspan(row * width, width)));
        };
        std::visit(countRows, cells);
    }
}

} // namespace wordle::coach
