#include "coach/contradiction.h"

#include "core/clues.h"

#include <algorithm>

namespace wordle {
namespace {

/// What one guess says of a letter must hold for the letter as all the guesses show it.
bool agrees(const MarkedGuess &guess, const Letter &letter, const LetterClue &clue)
{
    int found = 0;
    bool isUsedUp = false;
    for (int position = 0; position < guess.word.size(); ++position) {
        if (guess.word[position] != letter)
            continue;
        const Mark mark = guess.marks[position];
        // Of a repeated letter, the earlier one is marked misplaced first.
        if ((mark == Mark::Exact) != clue.at.contains(position) || (mark == Mark::Misplaced && isUsedUp))
            return false;
        found += mark != Mark::Absent;
        isUsedUp |= mark == Mark::Absent;
    }
    return !isUsedUp || found >= std::max(clue.atLeast, int(clue.at.size()));
}

/// Gives every known letter a position in the secret, moving others aside where it must: a bipartite matching.
class LetterMatching
{
public:
    LetterMatching(const Clues &clues, qsizetype length) : m_clues(clues), m_letterAt(length), m_isFixed(length) {}

    /// A letter for which there is no room, if there is one.
    std::optional<Letter> assignAll()
    {
        for (const auto &[letter, clue] : m_clues.asKeyValueRange()) {
            for (const int position : clue.at) {
                if (m_isFixed[position])
                    return letter;
                m_isFixed[position] = true;
            }
        }
        for (const auto &[letter, clue] : m_clues.asKeyValueRange())
            for (auto assigned = clue.at.size(); assigned < clue.atLeast; ++assigned)
                if (QList<bool> tried = m_isFixed; !assign(letter, tried))
                    return letter;
        return std::nullopt;
    }

private:
    bool assign(const Letter &letter, QList<bool> &tried)
    {
        for (int position = 0; position < m_letterAt.size(); ++position) {
            if (tried[position] || m_clues[letter].notAt.contains(position))
                continue;
            tried[position] = true;
            if (const Letter occupant = m_letterAt[position]; occupant.isEmpty() || assign(occupant, tried)) {
                m_letterAt[position] = letter;
                return true;
            }
        }
        return false;
    }

    const Clues &m_clues;
    Word m_letterAt;
    QList<bool> m_isFixed;
};

} // namespace

std::optional<Contradiction> findContradiction(const QList<MarkedGuess> &guesses)
{
    for (int last = 0; last < guesses.size(); ++last) {
        const QList<MarkedGuess> soFar = guesses.first(last + 1);
        const Clues clues = gatherClues(soFar);
        for (const Letter &letter : guesses[last].word)
            if (!std::ranges::all_of(soFar, [&](const auto &guess) { return agrees(guess, letter, clues[letter]); }))
                return Contradiction{last, letter};
        if (const auto letter = LetterMatching(clues, guesses[last].word.size()).assignAll())
            return Contradiction{last, *letter};
    }
    return std::nullopt;
}

} // namespace wordle
