#include "coach/search/marks.h"

#include <bit>

namespace wordle::coach {
namespace {

constexpr auto byteInBase3 = [] {
    std::array<Marks, 256> values{};
    for (unsigned bits = 1; bits < values.size(); ++bits)
        values[bits] = 3 * values[bits / 2] + bits % 2;
    return values;
}();

Marks inBase3(unsigned positions)
{
    constexpr Marks highByte = countOfMarkings(8);
    return byteInBase3[positions & 0xFF] + highByte * byteInBase3[positions >> 8];
}

} // namespace

Marks toMarks(const Feedback &feedback)
{
    Marks marks = 0;
    for (auto position = feedback.size() - 1; position >= 0; --position)
        marks = 3 * marks + Marks(feedback[position]);
    return marks;
}

Marks marksOfLetter(Positions inGuess, Positions inSecret)
{
    const unsigned exact = inGuess & inSecret;
    // Each spare letter of the secret takes the leftmost position out of those that would be marked absent.
    unsigned absent = inGuess ^ exact;
    for (unsigned spare = inSecret ^ exact; spare != 0; spare &= spare - 1)
        absent &= absent - 1;
    return inBase3(inGuess ^ absent) + inBase3(exact);
}

Positions positionsOf(LetterId letter, const Letters &word)
{
    unsigned positions = 0;
    for (int position = 0; position < maxLength && word[position] != 0; ++position)
        positions |= unsigned(word[position] == letter) << position;
    return Positions(positions);
}

std::array<Piece, maxLength> piecesOf(const Letters &word)
{
    std::array<Piece, maxLength> pieces{};
    int count = 0;
    for (int position = 0; position < maxLength && word[position] != 0; ++position)
        if (const Positions positions = positionsOf(word[position], word); std::countr_zero(positions) == position)
            pieces[count++] = {word[position], positions};
    return pieces;
}

Marker::Marker(const Letters &guess) : m_pieces(piecesOf(guess))
{
    m_pieceOfLetter.assign(std::ranges::max(guess) + 2, maxLength);
    for (int i = 0; i < maxLength && m_pieces[i].letter != 0; ++i)
        m_pieceOfLetter[m_pieces[i].letter] = std::uint8_t(i);
}

Marks Marker::against(const Letters &secret) const
{
    // The last slot of each array gathers the letters that the guess lacks.
    std::array<Positions, maxLength + 1> inSecret{};
    const auto lastLetter = LetterId(m_pieceOfLetter.size() - 1);
    for (int position = 0; position < maxLength && secret[position] != 0; ++position)
        inSecret[m_pieceOfLetter[std::min(secret[position], lastLetter)]] |= Positions(1U << position);
    Marks marks = 0;
    for (int i = 0; i < maxLength && m_pieces[i].letter != 0; ++i)
        marks += marksOfLetter(m_pieces[i].positions, inSecret[i]);
    return marks;
}

Demand::Demand(RuleTerms rule, Piece guessed, Positions inSecret) : letter(guessed.letter)
{
    const auto revealed = std::uint8_t(std::min(std::popcount(guessed.positions), std::popcount(inSecret)));
    if (rule.keepsRevealed) {
        at = guessed.positions & inSecret;
        atLeast = revealed;
    }
    if (rule.avoidsExcluded) {
        notAt = guessed.positions & ~inSecret;
        if (revealed < std::popcount(guessed.positions))
            atMost = revealed;
    }
}

bool Demand::isMetBy(Positions positions) const
{
    const int count = std::popcount(positions);
    return (positions & (at | notAt)) == at && count >= atLeast && count <= atMost;
}

} // namespace wordle::coach
