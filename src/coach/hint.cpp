#include "coach/explain.h"
#include "coach/possible.h"
#include "coach/search/advice.h"

namespace wordle {

using namespace coach;

namespace {

/// Of the openings that tie for best, the one that tells most of `words` apart.
const Opening &safestOf(const std::vector<Opening> &openings, const GameState &state, const Selection &words)
{
    return *std::ranges::max_element(openings, {}, [&](const Opening &opening) {
        const bool ties = opening.cost() == openings.front().cost();
        return ties ? groupsOf(words, state.table().letters(opening.guess)).sizes.size() : 0;
    });
}

} // namespace

Hint hint(const CoachBrief &brief, const QList<MarkedGuess> &played, Progress &progress)
{
    Hint result;
    Alphabet alphabet;
    const Possible found = possibleWords(brief, played, alphabet, progress);
    const Selection &possible = found.words;
    result.amongGuesses = found.amongGuesses;
    result.possible = int(possible.size());
    result.boards += PossibleWords{result.possible, spellingsOf(possible, brief)};
    result.attemptsLeft = std::max(0, brief.attempts - int(played.size()));

    const GameState state(brief, played, possible, quickSampleLimits(possible), alphabet, progress);
    const auto openings = advise(state, brief.threads, progress, 100).openings;
    if (openings.empty())
        return result;
    // Another game's secret may be no likely word at all, which matters once attempts run short.
    constexpr int fewAttempts = 3;
    const bool mayBeUnlikely =
        brief.answers == brief.likely && possible.size() > 2 && result.attemptsLeft <= fewAttempts;
    const Opening &best =
        mayBeUnlikely ? safestOf(openings, state, fittingWords(brief.guesses, brief.length, played, alphabet, progress))
                      : openings.front();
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

} // namespace wordle
