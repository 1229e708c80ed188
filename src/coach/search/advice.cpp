#include "coach/search/advice.h"

namespace wordle::coach {
namespace {

// These numbers trade the quality of a hint against its time. They were found by trial, with tests/benchmarks/coach.py.

constexpr qsizetype mostAnswersSearched = 16'384;
constexpr qsizetype mostGuessesSearched = 131'072;
constexpr qsizetype mostGuessesWithSampledAnswers = 32'768;

/// The work of scoring guesses to choose the openings. Scoring one costs as much as 200 answers more.
constexpr std::size_t workOfChoosing = 5'000'000;
constexpr std::size_t overheadPerGuess = 200;

/// How many openings a round takes. Its time grows with openings times answers, so that product is held steady.
struct RoundSize {
    std::size_t openingsTimesAnswers;
    std::size_t fewest;
    std::size_t most;

    [[nodiscard]] std::size_t openingsFor(std::size_t answers) const
    {
        return std::clamp(openingsTimesAnswers / answers, fewest, most);
    }
};

// The first round plays many openings out greedily, with one guess at each later state.
constexpr RoundSize greedyRound{.openingsTimesAnswers = 4000, .fewest = 3, .most = 40};
constexpr std::size_t greedyShortlist = 300;
constexpr Work greedyWork = 30'000'000;

// The second searches the best of them more widely. A strict rule needs more width, as it makes traps.
constexpr RoundSize finalRound{.openingsTimesAnswers = 1000, .fewest = 1, .most = 12};
constexpr std::size_t finalWidth = 8;
constexpr std::size_t finalWidthUnderRule = 16;
constexpr std::size_t finalShortlist = 16'000;
constexpr Work finalWork = 40'000'000;

// With too many answers for that, the second round only searches the groups in which the first lost an answer.
constexpr std::size_t rescuedOpenings = 2;
constexpr std::size_t rescueShortlist = 2000;

// Rare words are searched only if the everyday ones lose more than one answer in this many.
constexpr Cost answersPerToleratedLoss = 200;

Advice adviseFrom(const Planner &planner, const GameState &state, int percentAtEnd)
{
    if (state.answers().empty())
        return {planner};
    const std::size_t workPerGuess =
        (state.answers().size() + overheadPerGuess) * workPerMarking(state.table().length());
    const auto rounds = quickRounds(state);
    auto openings = planner.bestOpenings(rounds.front().openings, workOfChoosing / workPerGuess);
    planner.runRounds(openings, rounds, percentAtEnd);
    return {planner, std::move(openings)};
}

Cost fewestLosses(const Advice &advice)
{
    return advice.openings.empty() ? noLimit : lossesIn(advice.openings.front().cost());
}

} // namespace

SampleLimits quickSampleLimits(const Selection &possible)
{
    if (possible.size() <= 2) // No other word can do better than these.
        return {mostAnswersSearched, 0};
    const bool isSampled = possible.size() > mostAnswersSearched;
    return {mostAnswersSearched, isSampled ? mostGuessesWithSampledAnswers : mostGuessesSearched};
}

std::vector<Round> quickRounds(const GameState &state)
{
    const std::size_t starters = greedyRound.openingsFor(state.answers().size());
    const std::size_t finalists = finalRound.openingsFor(state.answers().size());
    const Round greedy{starters, {.width = 1, .shortlist = greedyShortlist, .work = greedyWork / Work(starters)}};
    const Work workEach = finalWork / Work(finalists + 1);
    if (finalists == 1)
        return {greedy,
                {.openings = rescuedOpenings, .effort = {finalWidth, rescueShortlist, workEach}, .onlyLosing = true}};
    const std::size_t width = state.rule().keepsRevealed ? finalWidthUnderRule : finalWidth;
    return {greedy, {finalists, {width, finalShortlist, workEach}}};
}

Advice advise(const GameState &state, int threads, Progress &progress, int percentAtEnd)
{
    Advice everyday = adviseFrom({state, state.everyday(), threads, progress}, state, percentAtEnd);
    const Cost tolerated = std::ssize(state.answers()) / answersPerToleratedLoss;
    if (fewestLosses(everyday) <= tolerated || state.everyday().size() == state.suggestible().size())
        return everyday;
    Advice any = adviseFrom({state, state.suggestible(), threads, progress}, state, percentAtEnd);
    return fewestLosses(any) < fewestLosses(everyday) ? any : everyday;
}

} // namespace wordle::coach
