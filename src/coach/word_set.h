#pragma once

#include "coach/word_table.h"

#include <memory>

namespace wordle::coach {

/// Some words of a table, with an index from each piece to those that hold it.
class WordSet
{
public:
    WordSet(const WordTable &table, WordSpan ids);

    [[nodiscard]] const WordTable &table() const { return *m_table; }
    [[nodiscard]] const WordIds &ids() const { return m_ids; }
    [[nodiscard]] std::size_t size() const { return m_ids.size(); }

    /// Where a word of the set stands in ids().
    [[nodiscard]] std::size_t indexOf(WordId word) const;
    /// The indexes of the words that have the piece.
    [[nodiscard]] std::span<const std::uint32_t> holders(PieceId piece) const
    {
        return {m_holders.data() + m_starts[piece], m_holders.data() + m_starts[piece + 1]};
    }

    [[nodiscard]] WordIds meeting(const std::vector<Demand> &demands) const;

    /// The words whose letters, each taken alone, tell most about the answers. It is a quick estimate.
    [[nodiscard]] WordIds mostTelling(const WordSet &answers, std::size_t count) const;

private:
    const WordTable *m_table;
    WordIds m_ids;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_holders;
};

using WordSetPtr = std::shared_ptr<const WordSet>;

} // namespace wordle::coach
