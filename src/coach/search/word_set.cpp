#include "coach/search/word_set.h"

#include <cmath>
#include <numeric>

namespace wordle::coach {
namespace {

/// How often one letter occurs among some answers.
class LetterCount
{
public:
    LetterCount(const WordSet &answers, LetterId letter) : m_all(answers.size())
    {
        for (const PieceId piece : answers.table().piecesWith(letter)) {
            const std::size_t holders = answers.wordsWith(piece).size();
            if (holders == 0)
                continue;
            m_present += holders;
            for (unsigned positions = answers.table().piece(piece).positions; positions != 0;
                 positions &= positions - 1)
                m_at[std::countr_zero(positions)] += holders;
        }
    }

    [[nodiscard]] bool isAbsent() const { return m_present == 0; }

    /// The information in the mark that the letter gets at a position.
    [[nodiscard]] double bitsAt(int position) const
    {
        return bitsOf(m_at[position]) + bitsOf(m_present - m_at[position]) + bitsOf(m_all - m_present);
    }

    /// A repeat mostly tells whether the letter is at that very position.
    [[nodiscard]] double bitsOfRepeatAt(int position) const
    {
        return bitsOf(m_at[position]) + bitsOf(m_all - m_at[position]);
    }

private:
    [[nodiscard]] double bitsOf(std::size_t count) const
    {
        const double share = double(count) / double(m_all);
        return count == 0 ? 0 : -share * std::log2(share);
    }

    std::size_t m_all;
    std::size_t m_present = 0;
    std::array<std::size_t, maxLength> m_at{};
};

/// For each guess, the sum of what its letters tell about the answers, in 32nds of a bit.
std::vector<std::uint16_t> worthOfGuesses(const WordSet &guesses, const WordSet &answers)
{
    const WordTable &table = answers.table();
    std::vector<std::uint16_t> worth(guesses.size());
    for (LetterId letter = 1; letter < table.letterCount(); ++letter) {
        const LetterCount count(answers, letter);
        if (count.isAbsent())
            continue;
        std::array<int, maxLength> first{};
        std::array<int, maxLength> repeat{};
        for (int position = 0; position < table.length(); ++position) {
            first[position] = int(std::lround(32 * count.bitsAt(position)));
            repeat[position] = int(std::lround(32 * count.bitsOfRepeatAt(position)));
        }
        for (const PieceId piece : table.piecesWith(letter)) {
            unsigned positions = table.piece(piece).positions;
            int sum = first[std::countr_zero(positions)];
            while ((positions &= positions - 1) != 0)
                sum += repeat[std::countr_zero(positions)];
            for (const std::uint32_t index : guesses.wordsWith(piece))
                worth[index] += sum;
        }
    }
    return worth;
}

} // namespace

WordSet::WordSet(const WordTable &table, WordSpan ids)
    : m_table(&table), m_ids(ids.begin(), ids.end()), m_starts(table.pieceCount() + 2),
      m_words(ids.size() * table.length())
{
    // A counting sort. Filling moves each start up by one entry, into its right slot.
    for (const WordId word : ids)
        for (const PieceId piece : table.pieces(word))
            ++m_starts[piece + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::uint32_t index = 0; index < ids.size(); ++index)
        for (const PieceId piece : table.pieces(ids[index]))
            m_words[m_starts[piece + 1]++] = index;
}

std::size_t WordSet::indexOf(WordId word) const
{
    if (word < size() && m_ids[word] == word)
        return word;
    return std::ranges::lower_bound(m_ids, word) - m_ids.begin();
}

WordIds WordSet::meeting(const std::vector<Demand> &demands) const
{
    // Every word starts as if it had none of the letters, so that only those that have them need a visit.
    const auto needed = std::ranges::count_if(demands, [](const Demand &demand) { return !demand.isMetBy(0); });
    std::vector<std::uint8_t> unmet(size(), std::uint8_t(needed));
    for (const Demand &demand : demands)
        for (const PieceId piece : m_table->piecesWith(demand.letter))
            if (const int change = demand.isMetBy(0) - demand.isMetBy(m_table->piece(piece).positions); change != 0)
                for (const std::uint32_t index : wordsWith(piece))
                    unmet[index] += change;
    WordIds kept(std::ranges::count(unmet, std::uint8_t(0)));
    for (std::size_t index = 0, count = 0; count < kept.size(); ++index) {
        kept[count] = m_ids[index];
        count += unmet[index] == 0;
    }
    return kept;
}

WordIds WordSet::mostInformative(const WordSet &answers, std::size_t count) const
{
    const auto worth = worthOfGuesses(*this, answers);
    std::vector<std::uint32_t> wordsWorth(64 * m_table->length()); // No mark tells two bits.
    for (const std::uint16_t sum : worth)
        ++wordsWorth[sum];
    WordIds kept;
    kept.reserve(count);
    std::size_t least = wordsWorth.size() - 1;
    for (; least > 0 && wordsWorth[least] < count; --least)
        count -= wordsWorth[least];
    // What is left of the count goes to the earliest words that are worth just enough.
    for (std::size_t index = 0; index < size(); ++index) {
        if (worth[index] < least || (worth[index] == least && count == 0))
            continue;
        count -= worth[index] == least;
        kept.push_back(m_ids[index]);
    }
    return kept;
}

} // namespace wordle::coach
