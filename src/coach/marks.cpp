#include "coach/marks.h"

#include <bit>

namespace wordle::coach {
namespace {

constexpr auto byteInBase3 = [] {
    std::array<Marks, 256> values{};
    for (unsigned bits = 1; bits < values.size(); ++bits)
        values[bits] = 3 * values[bits / 2] + bits % 2;
    return values;
}();

Marks inBase3(unsigned places)
{
    constexpr Marks highByte = countOfMarkings(8);
    return byteInBase3[places & 0xFF] + highByte * byteInBase3[places >> 8];
}

} // namespace

Marks toMarks(const Feedback &feedback)
{
    Marks marks = 0;
    for (auto place = feedback.size() - 1; place >= 0; --place)
        marks = 3 * marks + Marks(feedback[place]);
    return marks;
}

Marks marksOfLetter(Places inGuess, Places inSecret)
{
    const unsigned exact = inGuess & inSecret;
    // Each spare letter of the secret takes the leftmost place out of those that would be marked absent.
    unsigned absent = inGuess ^ exact;
    for (unsigned spare = inSecret ^ exact; spare != 0; spare &= spare - 1)
        absent &= absent - 1;
    return inBase3(inGuess ^ absent) + inBase3(exact);
}

Places placesOf(LetterId letter, const Letters &word)
{
    unsigned places = 0;
    for (int place = 0; place < maxLength && word[place] != 0; ++place)
        places |= unsigned(word[place] == letter) << place;
    return Places(places);
}

std::array<Piece, maxLength> piecesOf(const Letters &word)
{
    std::array<Piece, maxLength> pieces{};
    int count = 0;
    for (int place = 0; place < maxLength && word[place] != 0; ++place)
        if (const Places places = placesOf(word[place], word); std::countr_zero(places) == place)
            pieces[count++] = {word[place], places};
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
    std::array<Places, maxLength + 1> inSecret{};
    const auto lastLetter = LetterId(m_pieceOfLetter.size() - 1);
    for (int place = 0; place < maxLength && secret[place] != 0; ++place)
        inSecret[m_pieceOfLetter[std::min(secret[place], lastLetter)]] |= Places(1U << place);
    Marks marks = 0;
    for (int i = 0; i < maxLength && m_pieces[i].letter != 0; ++i)
        marks += marksOfLetter(m_pieces[i].places, inSecret[i]);
    return marks;
}

Demand::Demand(RuleTerms rule, Piece guessed, Places inSecret) : letter(guessed.letter)
{
    const auto revealed = std::uint8_t(std::min(std::popcount(guessed.places), std::popcount(inSecret)));
    if (rule.keepsRevealed) {
        at = guessed.places & inSecret;
        atLeast = revealed;
    }
    if (rule.avoidsExcluded) {
        notAt = guessed.places & ~inSecret;
        if (revealed < std::popcount(guessed.places))
            atMost = revealed;
    }
}

bool Demand::isMetBy(Places places) const
{
    const int count = std::popcount(places);
    return (places & (at | notAt)) == at && count >= atLeast && count <= atMost;
}

} // namespace wordle::coach
