#include "coach/possible.h"

namespace wordle::coach {
namespace {

/// A word counts once, for the first list that has it.
void dropRepeats(Selection &words, const QList<DictionaryPtr> &lists)
{
    words.keepIf([&](ListedWord word, const Letters &) {
        for (const DictionaryPtr &list : lists) {
            if (list.get() == word.list)
                break;
            if (list && list->find(word.word()))
                return false;
        }
        return true;
    });
}

/// Where no answer fits, the secret is still far more likely to be an everyday word than a rare one.
Selection fittingGuesses(const CoachBrief &brief, const QList<MarkedGuess> &played, Alphabet &alphabet,
                         const Progress &progress)
{
    Selection all = fittingWords(brief.guesses, brief.length, played, alphabet, progress);
    dropRepeats(all, brief.guesses);
    if (!brief.everyday)
        return all;
    Selection everyday = all;
    everyday.keepIf([&](ListedWord listed, const Letters &) {
        const Word word = listed.word();
        return brief.everyday->find(word) && !(brief.neverHinted && brief.neverHinted->find(word));
    });
    return everyday.size() > 0 ? everyday : all;
}

} // namespace

Selection fittingWords(const QList<DictionaryPtr> &lists, int length, const QList<MarkedGuess> &played,
                       Alphabet &alphabet, const Progress &progress)
{
    Selection words(lists, length, alphabet, progress);
    for (const MarkedGuess &guess : played)
        keepFitting(words, guess, length, alphabet);
    return words;
}

Possible possibleWords(const CoachBrief &brief, const QList<MarkedGuess> &played, Alphabet &alphabet,
                       const Progress &progress)
{
    Selection answers = fittingWords({brief.answers}, brief.length, played, alphabet, progress);
    if (answers.size() > 0)
        return {std::move(answers)};
    return {fittingGuesses(brief, played, alphabet, progress), true};
}

} // namespace wordle::coach
