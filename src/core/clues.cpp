#include "core/clues.h"

#include <algorithm>

namespace wordle {

Mark LetterClue::mark() const
{
    if (!at.isEmpty())
        return Mark::Exact;
    return atLeast > 0 ? Mark::Misplaced : Mark::Absent;
}

Clues gatherClues(const QList<MarkedGuess> &guesses)
{
    Clues clues;
    for (const auto &[word, marks] : guesses) {
        QMap<Letter, int> revealed;
        for (int position = 0; position < word.size(); ++position) {
            LetterClue &clue = clues[word[position]];
            QList<int> &positions = marks[position] == Mark::Exact ? clue.at : clue.notAt;
            if (!positions.contains(position))
                positions.insert(std::ranges::lower_bound(positions, position), position);
            if (marks[position] == Mark::Absent)
                clue.noMore = true;
            else
                clue.atLeast = std::max({clue.atLeast, ++revealed[word[position]], int(clue.at.size())});
        }
    }
    return clues;
}

} // namespace wordle
