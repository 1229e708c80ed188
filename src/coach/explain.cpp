#include "coach/explain.h"

#include <algorithm>

namespace wordle::coach {

Groups groupsOf(const Selection &words, const Letters &guess)
{
    const Marker marker(guess);
    // For millions of words, a counter for every marking takes less room than numbering those that occur.
    const Marks markings = countOfMarkings(int(std::ranges::find(guess, LetterId(0)) - guess.begin()));
    constexpr Marks markingsPerWord = 16;
    const bool countsAll = words.size() > qsizetype(markings / markingsPerWord);
    Numbering numbering;
    Groups groups{std::vector<int>(countsAll ? markings : words.size())};
    words.forEach([&](ListedWord, const Letters &word) {
        const Marks marks = marker.against(word);
        ++groups.sizes[countsAll ? marks : numbering.numberOf(marks)];
        groups.couldWin |= marks == markings - 1;
    });
    std::erase(groups.sizes, 0);
    return groups;
}

TestedLetters testedLetters(const GameState &state, const Word &guess, const Letters &letters)
{
    TestedLetters tested;
    for (const Piece piece : piecesOf(letters)) {
        const auto marksFrom = [&](WordId answer) {
            return marksOfLetter(piece.positions, positionsOf(piece.letter, state.table().letters(answer)));
        };
        bool tells = false;
        bool someLackIt = false;
        for (const WordIds &answers : state.boards()) {
            if (std::ranges::adjacent_find(answers, std::not_equal_to(), marksFrom) == answers.end())
                continue; // Every answer marks this letter alike.
            tells = true;
            someLackIt |= std::ranges::find(answers, Marks(0), marksFrom) != answers.end();
        }
        if (tells)
            (someLackIt ? tested.whether : tested.where) += guess[std::countr_zero(piece.positions)];
    }
    return tested;
}

QStringList spellingsOf(const Selection &words, const CoachBrief &brief)
{
    const DictionaryPtr &neverHinted = brief.neverHinted;
    QStringList spellings;
    for (const ListedWord word : words.first(maxListed + (neverHinted ? neverHinted->size() : 0)))
        if (spellings.size() < maxListed && !(neverHinted && neverHinted->find(word.word())))
            spellings += word.spelling();
    return spellings;
}

} // namespace wordle::coach
