#pragma once

#include "coach/marks.h"
#include "coach/numbering.h"

#include <span>

namespace wordle::coach {

/// Words are numbered in the order of preference: the possible answers, then other guesses by familiarity.
using WordId = std::uint32_t;
/// Always in rising order.
using WordIds = std::vector<WordId>;
using WordSpan = std::span<const WordId>;
/// Piece 0 is the empty one.
using PieceId = std::uint32_t;

/// Words of one length, each as its pieces. A list has far fewer pieces than words, and most of the coach's
/// speed comes from working something out once for a piece, and not once for each word that has it.
class WordTable
{
public:
    explicit WordTable(int length);

    /// The word's id, which is the old one if it was added before.
    WordId add(const Letters &word);

    [[nodiscard]] int length() const { return m_length; }
    [[nodiscard]] WordId size() const { return WordId(m_words.size() / m_length); }
    [[nodiscard]] Letters letters(WordId word) const;
    /// As many as the word has letters; empty pieces make up for repeated letters.
    [[nodiscard]] std::span<const PieceId> pieces(WordId word) const
    {
        return {m_words.data() + std::size_t(word) * m_length, std::size_t(m_length)};
    }

    [[nodiscard]] PieceId pieceCount() const { return PieceId(m_pieces.size()); }
    [[nodiscard]] Piece piece(PieceId id) const { return m_pieces[id]; }
    [[nodiscard]] LetterId letterCount() const { return LetterId(m_piecesOfLetter.size()); }
    [[nodiscard]] const std::vector<PieceId> &piecesWith(LetterId letter) const { return m_piecesOfLetter[letter]; }

    [[nodiscard]] Marks mark(WordId secret, WordId guess) const;
    /// What the rule asks of later guesses, by rising letter.
    [[nodiscard]] std::vector<Demand> demands(Rule rule, WordId secret, WordId guess) const;

private:
    PieceId idOf(Piece piece);
    [[nodiscard]] Places placesIn(WordId word, LetterId letter) const;

    int m_length;
    std::vector<PieceId> m_words;
    std::vector<Piece> m_pieces;
    std::vector<std::vector<PieceId>> m_piecesOfLetter;
    Numbering m_pieceIds;
    Numbering m_wordIds;
};

} // namespace wordle::coach
