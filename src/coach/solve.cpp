#include "coach/search/partition.h"
#include "coach/search/planner.h"
#include "coach/solver.h"

#include <map>

namespace wordle {

using namespace coach;

namespace {

/// The widths were found by trial, on the published lists and the samples of tests/benchmarks/coach.py.
std::vector<Round> roundsOfSolve(const GameState &state, const SolveOptions &options)
{
    const std::size_t answers = state.answers().size();
    const std::size_t remaining = std::clamp<std::size_t>(16'000 / answers, 8, 100);
    const Work work = 200'000 * Work(answers + 1000);
    constexpr std::size_t longShortlist = 16'000;
    const auto search = [&](std::size_t width, Work budget) {
        return Effort{.width = width, .shortlist = longShortlist, .work = budget, .dropsDominated = true};
    };
    const Effort greedy{.width = 1, .shortlist = 300, .work = work};

    // A strict rule takes away the guesses that get out of traps, and only a wide search sees that coming.
    const bool isStrict = state.rule().keepsRevealed;
    const std::vector<Round> strictStart{{2 * remaining, {8, 1000, work}}, {remaining / 2, search(32, work)}};
    if (!options.exact && isStrict)
        return {strictStart[0],
                strictStart[1],
                {.openings = 3 * remaining / 8, .effort = search(400, 4 * work), .onlyLosing = true},
                {remaining / 8, search(150, 4 * work)}};
    // The middle round only picks the finalists, and a narrow search picks as well as a wide one.
    if (!options.exact)
        return {{2 * remaining, greedy},
                {3 * remaining / 4, {.width = 2, .shortlist = 500, .work = work}},
                {remaining / 4, search(50, 4 * work)}};

    // Before an exhaustive search, the rounds only have to find it a good bound.
    std::vector<Round> rounds = isStrict ? strictStart : std::vector<Round>{{remaining, greedy}};
    if (!isStrict && options.first.isEmpty())
        rounds.push_back({3 * remaining / 8, search(8, work)});
    // A plan that loses is a bound that cuts off next to nothing, so a better one is looked for first.
    rounds.push_back({.openings = 1, .effort = {8, 2000, work}, .onlyLosing = true});
    rounds.push_back({1, {.dropsDominated = true}});
    return rounds;
}

/// Plays a plan against every answer.
class PlanPlayer
{
public:
    PlanPlayer(const GameState &state, const Plan &plan) : m_state(&state)
    {
        for (const Step &step : plan.steps)
            m_guesses[{step.firstAnswer, step.attempts}] = step.guess;
    }

    Solution play()
    {
        for (const WordId answer : m_state->answers())
            m_solution.answers += SolvedAnswer{m_state->spelling(answer)};
        playGroup(m_state->answers(), m_state->attempts());
        for (const SolvedAnswer &game : std::as_const(m_solution.answers)) {
            m_solution.total += game.guesses.size();
            m_solution.worst = std::max(m_solution.worst, int(game.guesses.size()));
            m_solution.lost += game.lost;
        }
        return m_solution;
    }

private:
    void playGroup(WordSpan answers, int attempts)
    {
        if (attempts == 0) {
            for (const WordId answer : answers)
                m_solution.answers[answer].lost = true;
            return;
        }
        const auto step = m_guesses.find({answers.front(), attempts});
        const WordId guess = step != m_guesses.end() ? step->second : answers.front();
        const QString spelling = m_state->spelling(guess);
        for (const WordId answer : answers)
            m_solution.answers[answer].guesses += spelling;
        const Partition partition(answers, guess, m_state->table());
        for (const WordSpan group : partition.groups())
            playGroup(group, attempts - 1);
    }

    const GameState *m_state;
    std::map<std::pair<WordId, int>, WordId> m_guesses;
    Solution m_solution;
};

} // namespace

std::variant<Solution, SolveProblem> solve(const CoachBrief &brief, const SolveOptions &options, Progress &progress)
{
    CoachBrief withAllWords = brief;
    withAllWords.neverHinted = nullptr;
    Alphabet alphabet;
    GameState state(withAllWords, {}, Selection({brief.answers}, brief.length, alphabet, progress), {}, alphabet,
                    progress);
    if (progress.cancelled)
        return SolveProblem::Cancelled;
    if (state.answers().empty())
        return SolveProblem::NoAnswers;
    std::optional<WordId> first;
    if (options.first.size() == brief.length)
        first = state.include(alphabet.lettersOf(options.first));
    if (!options.first.isEmpty() && !(first && state.isListed(*first)))
        return SolveProblem::FirstNotAllowed;

    const Planner planner(state, state.suggestible(), brief.threads, progress);
    const auto rounds = roundsOfSolve(state, options);
    auto openings = first ? std::vector{planner.opening(*first)} : planner.bestOpenings(rounds.front().openings, 1000);
    const bool triesAllOpenings = options.exact && !first;
    planner.runRounds(openings, rounds, triesAllOpenings ? 1 : 100);
    if (progress.cancelled)
        return SolveProblem::Cancelled;
    Plan plan = planner.planOf(openings.front());
    if (triesAllOpenings)
        plan = planner.bestOfAll(std::move(plan));
    if (progress.cancelled)
        return SolveProblem::Cancelled;

    Solution solution = PlanPlayer(state, plan).play();
    Q_ASSERT(plan.cost == solution.total + solution.lost * lossCost);
    solution.proved = options.exact;
    return solution;
}

} // namespace wordle
