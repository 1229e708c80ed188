#include "coach/search/word_table.h"

namespace wordle::coach {

WordTable::WordTable(int length) : m_length(length), m_pieceIds(1024)
{
    idOf(Piece{});
}

WordId WordTable::add(const Letters &word)
{
    const auto parts = piecesOf(word);
    std::array<PieceId, maxLength> ids{};
    std::uint64_t key = 0;
    for (int i = 0; i < m_length; ++i) {
        ids[i] = idOf(parts[i]);
        key = key * 1'000'003 + ids[i];
    }
    // Should two words share a key, the later one takes the next that is free.
    for (;; ++key) {
        const WordId id = m_wordIds.numberOf(key);
        if (id == size())
            m_words.insert(m_words.end(), ids.begin(), ids.begin() + m_length);
        if (std::equal(ids.begin(), ids.begin() + m_length, pieces(id).begin()))
            return id;
    }
}

PieceId WordTable::idOf(Piece piece)
{
    const PieceId id = m_pieceIds.numberOf(std::uint64_t(piece.letter) << maxLength | piece.positions);
    if (id == pieceCount()) {
        m_pieces.push_back(piece);
        m_piecesOfLetter.resize(std::max(letterCount(), piece.letter + 1));
        m_piecesOfLetter[piece.letter].push_back(id);
    }
    return id;
}

Letters WordTable::letters(WordId word) const
{
    Letters letters{};
    for (const PieceId id : pieces(word))
        for (unsigned positions = piece(id).positions; positions != 0; positions &= positions - 1)
            letters[std::countr_zero(positions)] = piece(id).letter;
    return letters;
}

Positions WordTable::positionsIn(WordId word, LetterId letter) const
{
    unsigned positions = 0;
    for (const PieceId id : pieces(word))
        positions |= piece(id).positions * unsigned(piece(id).letter == letter);
    return Positions(positions);
}

Marks WordTable::mark(WordId secret, WordId guess) const
{
    Marks marks = 0;
    for (const PieceId id : pieces(guess))
        marks += marksOfLetter(piece(id).positions, positionsIn(secret, piece(id).letter));
    return marks;
}

std::vector<Demand> WordTable::demands(RuleTerms rule, WordId secret, WordId guess) const
{
    std::vector<Demand> demands;
    if (!rule.keepsRevealed && !rule.avoidsExcluded)
        return demands;
    demands.reserve(m_length);
    for (const PieceId id : pieces(guess))
        if (const Demand demand(rule, piece(id), positionsIn(secret, piece(id).letter)); !demand.asksNothing())
            demands.push_back(demand);
    std::ranges::sort(demands, {}, &Demand::letter);
    return demands;
}

} // namespace wordle::coach
