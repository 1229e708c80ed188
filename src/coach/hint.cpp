#include "coach/advice.h"

namespace wordle {

using namespace coach;

namespace {

Selection fittingWords(const QList<DictionaryPtr> &lists, int length, const QList<MarkedGuess> &played,
                       Alphabet &alphabet, const Progress &progress)
{
    Selection words(lists, length, alphabet, progress);
    for (const MarkedGuess &guess : played)
        keepFitting(words, guess, length, alphabet);
    return words;
}

/// A word counts once, for the first list that has it.
void dropRepeats(Selection &words, const QList<DictionaryPtr> &lists)
{
    words.keepIf([&](ListedWord word, const Letters &) {
        for (const DictionaryPtr &list : lists) {
            if (list.get() == word.list)
                break;
            if (list && list->find(word.list->word(word.place)))
                return false;
        }
        return true;
    });
}

} // namespace

Hint hint(const CoachBrief &brief, const QList<MarkedGuess> &played, Progress &progress)
{
    Hint result;
    Alphabet alphabet;
    Selection possible = fittingWords({brief.answers}, brief.length, played, alphabet, progress);
    if (possible.size() == 0) {
        result.amongGuesses = true;
        possible = fittingWords(brief.guesses, brief.length, played, alphabet, progress);
        dropRepeats(possible, brief.guesses);
    }
    result.possible = int(possible.size());

    constexpr qsizetype maxListed = 1000;
    for (const ListedWord word : possible.first(maxListed + (brief.neverHinted ? brief.neverHinted->size() : 0)))
        if (result.words.size() < maxListed && !isNeverHinted(brief, word.list->word(word.place)))
            result.words += word.spelling();

    const Position position(brief, played, possible, quickIntake(possible), alphabet, progress);
    const auto best = advise(position, Planner(position, brief.threads, progress), 100);
    if (!best)
        return result;
    result.guess = position.spelling(best->guess);
    result.mayLose = best->cost() >= lossCost || played.size() >= brief.attempts;
    const Groups groups = groupsOf(possible, position.table().letters(best->guess));
    result.couldWin = groups.couldWin;
    for (const int size : groups.sizes) {
        ++result.groups;
        result.largestGroup = std::max(result.largestGroup, size);
    }
    return result;
}

} // namespace wordle
