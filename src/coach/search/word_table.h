#pragma once

#include "coach/search/marks.h"
#include "coach/search/numbering.h"

#include <span>

namespace wordle::coach {

/// Words are numbered in the order of preference: the possible answers, then other guesses by familiarity.
using WordId = std::uint32_t;
/// Lists of word ids are always sorted, so that they can be searched, merged and compared.
using WordIds = std::vector<WordId>;
using WordSpan = std::span<const WordId>;
/// Numbers the different pieces of a table. Piece 0 is the empty one, which pads words with repeated letters.
using PieceId = std::uint32_t;

/// Words of one length, each stored as its pieces. A list has far fewer pieces than words, and most of the coach's
/// speed comes from working something out once for a piece, and not once for each word that has it.
class WordTable
{
public:
    explicit WordTable(int length);

    /// Adds the word unless it is there already, and returns its id.
    WordId add(const Letters &word);

    [[nodiscard]] int length() const { return m_length; }
    [[nodiscard]] WordId size() const { return WordId(m_words.size() / m_length); }
    [[nodiscard]] Letters letters(WordId word) const;
    /// The word's pieces, padded with empty ones to length().
    [[nodiscard]] std::span<const PieceId> pieces(WordId word) const
    {
        return {m_words.data() + std::size_t(word) * m_length, std::size_t(m_length)};
    }

    [[nodiscard]] PieceId pieceCount() const { return PieceId(m_pieces.size()); }
    [[nodiscard]] Piece piece(PieceId id) const { return m_pieces[id]; }
    [[nodiscard]] LetterId letterCount() const { return LetterId(m_piecesOfLetter.size()); }
    [[nodiscard]] const std::vector<PieceId> &piecesWith(LetterId letter) const { return m_piecesOfLetter[letter]; }

    [[nodiscard]] Marks mark(WordId secret, WordId guess) const;
    /// What the rule requires of later guesses after this one, sorted by letter.
    [[nodiscard]] std::vector<Demand> demands(RuleTerms rule, WordId secret, WordId guess) const;

private:
    PieceId idOf(Piece piece);
    [[nodiscard]] Positions positionsIn(WordId word, LetterId letter) const;

    int m_length;
    std::vector<PieceId> m_words;
    std::vector<Piece> m_pieces;
    std::vector<std::vector<PieceId>> m_piecesOfLetter;
    Numbering m_pieceIds;
    Numbering m_wordIds;
};

} // namespace wordle::coach
