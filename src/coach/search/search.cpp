#include "coach/search/search.h"

#include "coach/search/partition.h"

namespace wordle::coach {

Search::Search(const WordSetPtr &allowed, RuleTerms rule, Effort effort, const Progress &progress)
    : m_table(&allowed->table()), m_firstPool(allowed), m_rule(rule), m_effort(effort), m_budget(effort.work, progress)
{
}

Plan Search::planAfter(WordId guess, WordSpan answers, int attempts, Cost limit)
{
    return solve(nodeAfter({{}, attempts + 1}, m_firstPool, guess, answers), limit);
}

Plan Search::planStartingWith(WordId guess, WordSpan answers, int attempts, Cost limit)
{
    return tryGuess({answers, attempts}, m_firstPool, guess, limit);
}

Search::Node Search::nodeAfter(const Node &node, const Pool &pool, WordId guess, WordSpan answers) const
{
    Node next{answers, node.attempts - 1, &pool, {}, m_table->demands(m_rule, answers.front(), guess)};
    // A guess that reuses the revealed letters reveals them again, so only exclusions need carrying over.
    if (m_rule.avoidsExcluded)
        next.clues = node.clues;
    for (const Demand &demand : next.demands) {
        next.clues += char32_t(demand.letter << 8 | demand.atLeast << 4 | demand.atMost);
        next.clues += char32_t(demand.at << 16 | demand.notAt);
    }
    if (next.clues == node.clues)
        next.demands.clear();
    return next;
}

Plan Search::solve(const Node &node, Cost limit)
{
    std::u32string key;
    key.reserve(1 + node.clues.size() + node.answers.size());
    key += char32_t(node.clues.size() << 4 | node.attempts);
    key += node.clues;
    for (const WordId answer : node.answers)
        key += char32_t(answer);

    const auto known = m_known.find(key);
    Plan plan = known != m_known.end() ? known->second : tryAnswers(node);
    const bool isOpen = !plan.isFound() && plan.cost < limit;
    if (isOpen)
        plan = tryGuesses(node, limit);
    if (isOpen || known == m_known.end())
        remember(std::move(key), plan);
    return plan.cost < limit ? plan : Plan{plan.cost};
}

/// Only a possible answer can bring n answers down to 2n-1 guesses, and when none does, 2n is the best there is.
/// That settles most small sets without a look at the other guesses.
Plan Search::tryAnswers(const Node &node)
{
    constexpr std::size_t mostWorthTrying = 16;
    const std::size_t count = node.answers.size();
    if (count > mostWorthTrying)
        return {leastCost(count, node.attempts)};
    Plan plan{Cost(2 * count)};
    for (const WordId guess : node.answers) {
        const auto marks = node.pool->marks(guess, node.answers, m_budget);
        int pairs = 0;
        for (auto at = marks.begin(); at != marks.end() && pairs < 2; ++at)
            pairs += int(std::count(marks.begin(), at, *at));
        const Step step{node.answers.front(), node.attempts, guess};
        if (pairs == 0)
            return {plan.cost - 1, {step}};
        if (pairs == 1 && node.attempts > 2 && !plan.isFound())
            plan.steps = {step};
    }
    return plan;
}

Plan Search::tryGuesses(const Node &node, Cost limit)
{
    std::optional<Pool> narrowed;
    if (m_effort.shortlist > 0 && (!node.pool->hasTable() || !node.demands.empty()))
        narrowed.emplace(*node.pool, node.demands, node.answers, m_effort.shortlist, m_budget);
    const Pool &pool = narrowed ? *narrowed : *node.pool;

    Candidates candidates(node.answers.size(), node.attempts, limit, node.attempts == 2 ? 1 : m_effort.width);
    pool.offerGuesses(node.answers, candidates, m_budget);
    Plan best{candidates.lowerBoundOfRest()};
    for (const Candidate &candidate : candidates.ranked()) {
        if (candidate.lowerBound >= limit || m_budget.isSpent())
            continue;
        Plan plan = tryGuess(node, pool, candidate.guess, limit);
        if (plan.cost < best.cost)
            best = std::move(plan);
        limit = std::min(limit, best.cost);
    }
    return best;
}

Plan Search::tryGuess(const Node &node, const Pool &pool, WordId guess, Cost limit)
{
    const Partition partition(node.answers, guess, pool.marks(guess, node.answers, m_budget));
    struct Open {
        WordSpan answers;
        Plan plan;
    };
    std::vector<Open> open;
    auto cost = Cost(node.answers.size());
    for (const WordSpan group : partition.groups()) {
        const Cost least = leastCost(group.size(), node.attempts - 1);
        cost += least;
        if (!isTrivial(group.size(), node.attempts - 1))
            open.push_back({group, {least}});
    }
    std::ranges::sort(open, {}, [](const Open &o) { return std::pair(-Cost(o.answers.size()), o.answers.front()); });

    // Most guesses are refuted by bounds alone, so all groups get the cheap ones before any is searched in full.
    // A limit of 0 stops after a group's own answers, and one just over 2n after the best split of any guess.
    enum class Depth : std::uint8_t { Answers, Splits, Full };
    for (const Depth depth : {Depth::Answers, Depth::Splits, Depth::Full}) {
        for (auto &[answers, plan] : open) {
            if (cost >= limit)
                return {cost};
            if (plan.isFound())
                continue;
            const Cost others = cost - plan.cost;
            Cost within = limit - others;
            if (depth == Depth::Answers)
                within = 0;
            else if (depth == Depth::Splits && limit < noLimit / 2)
                within = std::min(within, 2 * Cost(answers.size()) + 2);
            plan = solve(nodeAfter(node, pool, guess, answers), within);
            cost = others + plan.cost;
        }
    }
    if (cost >= limit || m_budget.isSpent())
        return {std::max(cost, limit)};

    Plan whole{cost, {{node.answers.front(), node.attempts, guess}}};
    for (const auto &[answers, plan] : open)
        whole.steps.insert(whole.steps.end(), plan.steps.begin(), plan.steps.end());
    return whole;
}

void Search::remember(std::u32string key, const Plan &plan)
{
    constexpr std::size_t maxBytes = std::size_t(6) << 20;
    constexpr std::size_t bytesPerEntry = 128;
    m_knownBytes += bytesPerEntry + key.size() * sizeof(char32_t) + plan.steps.size() * sizeof(Step);
    if (m_knownBytes > maxBytes) {
        m_known.clear();
        m_knownBytes = 0;
    }
    m_known.insert_or_assign(std::move(key), plan);
}

} // namespace wordle::coach
