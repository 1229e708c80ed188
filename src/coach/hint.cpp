#include "coach/explain.h"
#include "coach/search/advice.h"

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
            if (list && list->find(word.word()))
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
    result.words = spellingsOf(possible, brief);
    result.attemptsLeft = std::max(0, brief.attempts - int(played.size()));

    const GameState state(brief, played, possible, quickSampleLimits(possible), alphabet, progress);
    const auto openings = advise(state, brief.threads, progress, 100).openings;
    if (openings.empty())
        return result;
    const Opening &best = openings.front();
    const Letters letters = state.table().letters(best.guess);
    const Groups groups = groupsOf(possible, letters);
    result.guess = state.spelling(best.guess);
    result.couldWin = groups.couldWin;
    result.groups = int(groups.sizes.size());
    result.largestGroup = groups.sizes.empty() ? 0 : std::ranges::max(groups.sizes);
    result.mayLose = lossesIn(best.cost()) > 0 || result.attemptsLeft == 0;
    result.tested = testedLetters(state, state.word(best.guess), letters);
    result.isRare = !state.isEveryday(best.guess);
    const auto winning = std::ranges::find_if(openings, [&](const Opening &o) { return state.couldWin(o.guess); });
    if (!result.couldWin && winning != openings.end())
        result.winningGuess = state.spelling(winning->guess);
    return result;
}

QStringList otherFittingWords(const CoachBrief &brief, const QList<MarkedGuess> &played, const Progress &progress)
{
    Alphabet alphabet;
    Selection words = fittingWords(brief.guesses, brief.length, played, alphabet, progress);
    dropRepeats(words, brief.guesses);
    words.keepIf([&](ListedWord word, const Letters &) { return !brief.answers || !brief.answers->find(word.word()); });
    return spellingsOf(words, brief);
}

} // namespace wordle
