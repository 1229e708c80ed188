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
        for (int place = 0; place < word.size(); ++place) {
            LetterClue &clue = clues[word[place]];
            QList<int> &places = marks[place] == Mark::Exact ? clue.at : clue.notAt;
            if (!places.contains(place))
                places.insert(std::ranges::lower_bound(places, place), place);
            if (marks[place] == Mark::Absent)
                clue.noMore = true;
            else
                clue.atLeast = std::max({clue.atLeast, ++revealed[word[place]], int(clue.at.size())});
        }
    }
    return clues;
}

} // namespace wordle
