#pragma once

#include "coach/search/alphabet.h"
#include "core/rule.h"

namespace wordle::coach {

/// A Feedback as a number in base 3, with the first position as its lowest digit.
using Marks = std::uint32_t;
/// Where a letter stands in a word, with a bit for each position.
using Positions = std::uint16_t;

[[nodiscard]] Marks toMarks(const Feedback &feedback);

[[nodiscard]] constexpr Marks countOfMarkings(int length)
{
    return length == 0 ? 1 : 3 * countOfMarkings(length - 1);
}

/// The marks of a winning guess.
[[nodiscard]] constexpr Marks allExact(int length)
{
    return countOfMarkings(length) - 1;
}

/// What one letter adds to a guess's marks. Letters do not affect each other, so the marks are the sum of these.
[[nodiscard]] Marks marksOfLetter(Positions inGuess, Positions inSecret);

/// One letter of a word, with every position where it stands. GEESE has three pieces: G, E and S.
struct Piece {
    LetterId letter = 0;
    Positions positions = 0;
};

[[nodiscard]] Positions positionsOf(LetterId letter, const Letters &word);

/// A word's pieces, in order of their first position. The rest of the array holds empty pieces.
[[nodiscard]] std::array<Piece, maxLength> piecesOf(const Letters &word);

/// Marks one guess against many secrets.
class Marker
{
public:
    explicit Marker(const Letters &guess);
    [[nodiscard]] Marks against(const Letters &secret) const;

private:
    std::array<Piece, maxLength> m_pieces;
    std::vector<std::uint8_t> m_pieceOfLetter;
};

/// What the rule requires of one letter in later guesses, once a guess with that letter has been marked.
struct Demand {
    Demand(RuleTerms rule, Piece guessed, Positions inSecret);

    [[nodiscard]] bool isMetBy(Positions positions) const;
    [[nodiscard]] bool asksNothing() const { return atLeast == 0 && notAt == 0; }

    LetterId letter;
    Positions at = 0;         ///< Where it must stand.
    Positions notAt = 0;      ///< Where it must not.
    std::uint8_t atLeast = 0; ///< How often it must occur.
    std::uint8_t atMost = maxLength;
};

} // namespace wordle::coach
