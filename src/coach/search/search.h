#pragma once

#include "coach/search/pool.h"

#include <string>
#include <unordered_map>

namespace wordle::coach {

/// How hard a search tries. The defaults make it exhaustive.
struct Effort {
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max() / 2;

    std::size_t width = all;     ///< How many guesses are played out at each point.
    std::size_t shortlist = all; ///< How many guesses those are chosen from, besides the possible answers.
    Work work = noLimit;         ///< When this is used up, the search returns the best that it has.
    bool dropsDominated = false; ///< Whether to spend some milliseconds on undominated() first, where it is sound.
};

/// Branch and bound for the cheapest plan. It runs on one thread, and depends on nothing but its arguments.
///
/// Every function takes a cost limit. It returns the cheapest plan if that costs less than the limit. Otherwise it
/// returns a plan without steps, whose cost is a lower bound. Unless the search is exhaustive, "cheapest" and "lower
/// bound" hold only among the guesses that it tries.
class Search
{
public:
    Search(const WordSetPtr &allowed, RuleTerms rule, Effort effort, const Progress &progress);

    /// Plans the rest of the game for one group of answers that `guess` has left, with `attempts` to go.
    [[nodiscard]] Plan planAfter(WordId guess, WordSpan answers, int attempts, Cost limit);
    /// Plans the game for these answers, with `guess` as the next guess.
    [[nodiscard]] Plan planStartingWith(WordId guess, WordSpan answers, int attempts, Cost limit);

private:
    /// A state in the search tree.
    struct Node {
        WordSpan answers;
        int attempts;
        const Pool *pool;            ///< The parent node's pool.
        std::u32string clues;        ///< The rule's demands so far, packed for use in the key of m_known.
        std::vector<Demand> demands; ///< What the rule requires here; empty if it is the same as at the parent.
    };

    [[nodiscard]] Node nodeAfter(const Node &node, const Pool &pool, WordId guess, WordSpan answers) const;
    Plan solve(const Node &node, Cost limit);
    Plan tryAnswers(const Node &node);
    Plan tryGuesses(const Node &node, Cost limit);
    Plan tryGuess(const Node &node, const Pool &pool, WordId guess, Cost limit);
    void remember(std::u32string key, const Plan &plan);

    const WordTable *m_table;
    Pool m_firstPool;
    RuleTerms m_rule;
    Effort m_effort;
    Budget m_budget;
    std::unordered_map<std::u32string, Plan> m_known; ///< The plan or lower bound of each node that has been visited.
    std::size_t m_knownBytes = 0;
};

} // namespace wordle::coach
