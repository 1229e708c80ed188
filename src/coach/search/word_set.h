#pragma once

#include "coach/search/word_table.h"

#include <memory>

namespace wordle::coach {

/// A subset of a table's words, with an inverted index: for each piece, the words that have it.
class WordSet
{
public:
    WordSet(const WordTable &table, WordSpan ids);

    [[nodiscard]] const WordTable &table() const { return *m_table; }
    [[nodiscard]] const WordIds &ids() const { return m_ids; }
    [[nodiscard]] std::size_t size() const { return m_ids.size(); }

    /// Where a word of the set stands in ids().
    [[nodiscard]] std::size_t indexOf(WordId word) const;
    /// The words that have the piece, as indices into ids().
    [[nodiscard]] std::span<const std::uint32_t> wordsWith(PieceId piece) const
    {
        return {m_words.data() + m_starts[piece], m_words.data() + m_starts[piece + 1]};
    }

    /// The words that meet every demand.
    [[nodiscard]] WordIds meeting(const std::vector<Demand> &demands) const;

    /// A shortlist of the `count` most informative guesses. As a quick estimate, each letter is judged by itself.
    [[nodiscard]] WordIds mostInformative(const WordSet &answers, std::size_t count) const;

private:
    const WordTable *m_table;
    WordIds m_ids;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_words;
};

using WordSetPtr = std::shared_ptr<const WordSet>;

} // namespace wordle::coach
