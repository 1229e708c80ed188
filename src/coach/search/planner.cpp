#include "coach/search/planner.h"

#include "coach/search/dominance.h"
#include "coach/search/parallel.h"
#include "coach/search/partition.h"

#include <iterator>
#include <mutex>

namespace wordle::coach {

Cost Opening::cost() const
{
    Cost cost = trivialCost;
    for (const Branch &branch : branches)
        cost = std::min(noLimit, cost + branch.plan.cost);
    return cost;
}

Planner::Planner(const GameState &state, WordSpan guesses, int threads, Progress &progress)
    : m_state(&state), m_guesses(guesses), m_threads(threads), m_progress(&progress)
{
    WordIds allowed;
    std::ranges::set_union(state.answers(), guesses, std::back_inserter(allowed));
    m_allowed = std::make_shared<WordSet>(state.table(), allowed);
}

std::vector<Opening> Planner::bestOpenings(std::size_t count, std::size_t shortlist) const
{
    const WordSet answers(m_state->table(), m_state->answers());
    const auto bestOf = [&](WordSpan guesses, std::size_t width) {
        const WordIds tried = guesses.size() > shortlist
                                  ? WordSet(answers.table(), guesses).mostInformative(answers, shortlist)
                                  : WordIds(guesses.begin(), guesses.end());
        Candidates candidates(answers.size(), m_state->attempts(), noLimit, width);
        offerEach(tried, answers, candidates, *m_progress);
        return candidates.ranked();
    };
    // The best of the possible answers always take part, as they win ties.
    const auto others = std::ranges::lower_bound(m_guesses, WordId(answers.size()));
    const auto winning = bestOf({m_guesses.begin(), others}, count);
    std::vector<Candidate> ranked;
    std::ranges::merge(winning, bestOf({others, m_guesses.end()}, count), std::back_inserter(ranked));

    std::vector<Opening> openings;
    for (std::size_t rank = 0, winners = 0; rank < ranked.size(); ++rank) {
        const bool couldWin = m_state->couldWin(ranked[rank].guess);
        winners += couldWin;
        if (rank < count || (couldWin && winners <= 1 + count / 4))
            openings.push_back(opening(ranked[rank].guess));
    }
    return openings;
}

Opening Planner::opening(WordId guess) const
{
    const int attempts = m_state->attempts() - 1;
    Opening opening{guess, Cost(m_state->answers().size())};
    const Partition partition(m_state->answers(), guess, m_state->table());
    for (const WordSpan group : partition.groups()) {
        if (isTrivial(group.size(), attempts))
            opening.trivialCost += leastCost(group.size(), attempts);
        else
            opening.branches.push_back({WordIds(group.begin(), group.end())});
    }
    return opening;
}

void Planner::runRounds(std::vector<Opening> &openings, const std::vector<Round> &rounds, int percentAtEnd) const
{
    auto roundsLeft = int(rounds.size());
    const auto byCost = [](const Opening &o) { return std::pair(o.cost(), o.guess); };
    std::span<Opening> remaining = openings;
    for (const Round &round : rounds) {
        if (&round != &rounds.front() && remaining.size() > round.openings) {
            // A deeper search often avoids the losses of a quick one, so they count for little in this choice.
            constexpr Cost guessesForLoss = 4;
            std::ranges::sort(remaining.subspan(1), {},
                              [](const Opening &o) { return std::pair(inGuesses(o.cost(), guessesForLoss), o.guess); });
            remaining = remaining.first(round.openings);
        }
        improve(remaining, round, m_progress->percent + (percentAtEnd - m_progress->percent) / roundsLeft--);
        std::ranges::sort(remaining, {}, byCost);
    }
    std::ranges::sort(openings, {}, byCost);
}

void Planner::improve(std::span<Opening> openings, const Round &round, int percentAtEnd) const
{
    struct Task {
        WordId guess;
        Opening::Branch *branch;
        Effort effort;
    };
    const auto takesPart = [&](const Opening::Branch &branch) {
        return branch.plan.cost > (round.onlyLosing ? lossCost : leastCost(branch.answers.size(), 2));
    };
    std::vector<Task> tasks;
    for (Opening &opening : openings) {
        Work answers = 0;
        for (const Opening::Branch &branch : opening.branches)
            answers += takesPart(branch) ? std::ssize(branch.answers) : 0;
        for (Opening::Branch &branch : opening.branches) {
            if (!takesPart(branch))
                continue;
            tasks.push_back({opening.guess, &branch, round.effort});
            if (round.effort.work != noLimit)
                tasks.back().effort.work = round.effort.work / answers * std::ssize(branch.answers);
        }
    }
    // The largest go first, so that no thread is left alone with one at the end.
    std::ranges::sort(tasks, std::greater(), [](const Task &task) { return task.branch->answers.size(); });

    runInParallel(tasks.size(), m_threads, *m_progress, percentAtEnd, [&](std::size_t index) {
        const Task &task = tasks[index];
        searchBranch(task.guess, *task.branch, task.effort);
        // If the share was too small for any plan, one that guesses only answers is quickly made.
        if (!task.branch->plan.isFound())
            searchBranch(task.guess, *task.branch, {.width = 1, .shortlist = 0});
    });
}

void Planner::searchBranch(WordId guess, Opening::Branch &branch, Effort effort) const
{
    // Under a rule, a guess that tells more also forbids more. Small branches are solved sooner than pruned.
    constexpr std::size_t fewestWorthPruning = 60;
    const RuleTerms rule = m_state->rule();
    WordSetPtr allowed = m_allowed;
    if (effort.dropsDominated && !rule.keepsRevealed && !rule.avoidsExcluded &&
        branch.answers.size() >= fewestWorthPruning) {
        const WordTable &table = m_state->table();
        allowed = std::make_shared<WordSet>(table, undominated(*m_allowed, WordSet(table, branch.answers)));
    }
    Search search(allowed, rule, effort, *m_progress);
    Plan plan = search.planAfter(guess, branch.answers, m_state->attempts() - 1, branch.plan.cost);
    if (plan.isFound())
        branch.plan = std::move(plan);
}

Plan Planner::planOf(const Opening &opening) const
{
    Plan plan{opening.cost(), {{m_state->answers().front(), m_state->attempts(), opening.guess}}};
    for (const Opening::Branch &branch : opening.branches)
        plan.steps.insert(plan.steps.end(), branch.plan.steps.begin(), branch.plan.steps.end());
    return plan;
}

Plan Planner::bestOfAll(Plan known) const
{
    // All are held to the same limit: one that fell as threads finished would let timing choose among equal plans.
    const Cost limit = known.cost;
    const WordId knownGuess = known.steps.front().guess;
    std::mutex knownMutex;
    runInParallel(m_guesses.size(), m_threads, *m_progress, 100, [&](std::size_t task) {
        const WordId guess = m_guesses[task];
        if (guess == knownGuess)
            return;
        Plan plan = Search(m_allowed, m_state->rule(), {}, *m_progress)
                        .planStartingWith(guess, m_state->answers(), m_state->attempts(), limit + (guess < knownGuess));
        const std::scoped_lock lock(knownMutex);
        if (plan.isFound() && std::pair(plan.cost, guess) < std::pair(known.cost, known.steps.front().guess))
            known = std::move(plan);
    });
    return known;
}

} // namespace wordle::coach
