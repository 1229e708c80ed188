#pragma once

#include "coach/pool.h"

#include <string>
#include <unordered_map>

namespace wordle::coach {

/// How hard a search tries. With all three left as they are it is exhaustive.
struct Effort {
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max() / 2;

    std::size_t width = all;     ///< How many guesses are played out at each point.
    std::size_t shortlist = all; ///< How many guesses those are chosen from, besides the possible answers.
    Work work = noLimit;
};

/// Branch and bound for the cheapest plan. It runs on one thread, and depends on nothing but its arguments.
///
/// Each step takes a limit, and gives either the cheapest plan, which is below the limit, or no plan and a cost
/// that nothing beats, which is not. A search that is not exhaustive says this only of the guesses that it tries.
class Search
{
public:
    Search(const WordSetPtr &allowed, Rule rule, Effort effort, const Progress &progress);

    /// For the answers that one marking of `guess` has left, with `attempts` to go.
    [[nodiscard]] Plan planAfter(WordId guess, WordSpan answers, int attempts, Cost limit);
    [[nodiscard]] Plan planStartingWith(WordId guess, WordSpan answers, int attempts, Cost limit);

private:
    /// A point of the game.
    struct Node {
        WordSpan answers;
        int attempts;
        const Pool *pool;            ///< The pool of the point before.
        std::u32string clues;        ///< Tells apart the sets of guesses that the rule can leave.
        std::vector<Demand> demands; ///< What the rule asks here, if that is more than at the point before.
    };

    [[nodiscard]] Node nodeAfter(const Node &node, const Pool &pool, WordId guess, WordSpan answers) const;
    Plan solve(const Node &node, Cost limit);
    Plan tryAnswers(const Node &node);
    Plan tryGuesses(const Node &node, Cost limit);
    Plan tryGuess(const Node &node, const Pool &pool, WordId guess, Cost limit);
    void remember(std::u32string key, const Plan &plan);

    const WordTable *m_table;
    Pool m_firstPool;
    Rule m_rule;
    Effort m_effort;
    Budget m_budget;
    std::unordered_map<std::u32string, Plan> m_known;
    std::size_t m_knownBytes = 0;
};

} // namespace wordle::coach
