#pragma once

#include "coach/position.h"
#include "coach/search.h"

namespace wordle::coach {

/// A guess for the present position, with the best plan so far for each group that it leaves.
struct Opening {
    struct Branch {
        WordIds answers;
        Plan plan;
    };

    WordId guess;
    Cost plainCost; ///< Of the guess itself, and of the groups that need no search.
    std::vector<Branch> branches;

    [[nodiscard]] Cost cost() const;
};

/// One round of a contest between openings.
struct Round {
    std::size_t openings;    ///< So many of the best go into it.
    Effort effort;           ///< Its work is for each of them, and is shared out among the branches.
    bool onlyLosing = false; ///< Whether it passes over the branches that lose no answer.
};

/// Chooses a guess by a contest: many openings get a quick look, and ever fewer an ever closer one.
/// Every branch is searched by itself with a set share of the work, so the number of threads changes nothing.
class Planner
{
public:
    Planner(const Position &position, int threads, Progress &progress);

    /// The guesses that look best, out of a shortlist of that length.
    [[nodiscard]] std::vector<Opening> promising(std::size_t count, std::size_t shortlist) const;
    [[nodiscard]] Opening opening(WordId guess) const;

    /// Leaves the best opening first. As it goes on, the progress moves to `percentAtEnd`.
    void hold(std::vector<Opening> &openings, const std::vector<Round> &rounds, int percentAtEnd) const;

    [[nodiscard]] Plan planOf(const Opening &opening) const;
    /// Searches every other opening exhaustively for a better plan.
    [[nodiscard]] Plan bestOfAll(Plan known) const;

private:
    void improve(std::vector<Opening> &openings, const Round &round, int percentAtEnd) const;
    void searchBranch(WordId guess, Opening::Branch &branch, Effort effort) const;

    const Position *m_position;
    WordSetPtr m_allowed;
    int m_threads;
    Progress *m_progress;
};

} // namespace wordle::coach
