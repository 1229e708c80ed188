#include "coach/judge.h"

#include "coach/search/advice.h"

namespace wordle::coach {
namespace {

Cost playOut(const Planner &planner, const GameState &state, WordId guess, int percentAtEnd)
{
    std::vector openings{planner.opening(guess)};
    planner.runRounds(openings, quickRounds(state), percentAtEnd);
    return openings.front().cost();
}

double extraTries(Cost own, Cost coach, const GameState &state)
{
    if (own <= coach)
        return 0;
    if (state.attempts() == 1)
        return 1; // A last try that cannot win is thrown away.
    constexpr Cost guessesForLoss = 2;
    const Cost extra = inGuesses(own, guessesForLoss) - inGuesses(coach, guessesForLoss);
    return std::max(0.0, double(extra) / double(state.answers().size()));
}

} // namespace

Judgement judge(const CoachBrief &brief, const Position &position, const Word &guess, Alphabet &alphabet,
                Progress &progress, int percentAtEnd)
{
    const auto &[played, answers, likely] = position;
    GameState state(brief, played, answers, quickSampleLimits(answers), alphabet, progress);
    const WordId own = state.include(alphabet.lettersOf(guess));
    const Advice advice = advise(state, brief.threads, progress, percentAtEnd);
    if (advice.openings.empty())
        return {};
    const Opening &best = advice.openings.front();
    Judgement result{state.spelling(best.guess)};
    if (own != best.guess)
        result.extraTries = extraTries(playOut(advice.planner, state, own, percentAtEnd), best.cost(), state);
    // An opener is chosen with no words in mind, so it cannot have allowed for any.
    if (result.extraTries == 0 || played.isEmpty() || likely.size() <= answers.size())
        return result;

    // The player cannot know which likely words are answers, so the kinder of the two comparisons counts.
    GameState wider(brief, played, likely, quickSampleLimits(likely), alphabet, progress);
    if (progress.cancelled) // The state may then have no words.
        return result;
    const WordId widerOwn = wider.include(alphabet.lettersOf(guess));
    const WordId widerBest = wider.include(state.table().letters(best.guess));
    const Planner planner(wider, wider.everyday(), brief.threads, progress);
    const Cost ownCost = playOut(planner, wider, widerOwn, percentAtEnd);
    const Cost bestCost = playOut(planner, wider, widerBest, percentAtEnd);
    result.extraTries = std::min(result.extraTries, extraTries(ownCost, bestCost, wider));
    return result;
}

} // namespace wordle::coach
