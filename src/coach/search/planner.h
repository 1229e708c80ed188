#pragma once

#include "coach/search/game_state.h"
#include "coach/search/search.h"

namespace wordle::coach {

/// A candidate for the next guess, with the best plan found so far for each group that it leaves.
struct Opening {
    /// A group that is large enough to need a search.
    struct Branch {
        WordIds answers;
        Plan plan;
    };

    WordId guess;
    Cost trivialCost; ///< Of the guess itself, and of the groups that need no search.
    std::vector<Branch> branches;

    [[nodiscard]] Cost cost() const;
};

/// One round of comparing openings.
struct Round {
    std::size_t openings;    ///< How many of the best openings take part.
    Effort effort;           ///< Its work is per opening, and is divided among the branches by size.
    bool onlyLosing = false; ///< Search only the branches whose plan loses an answer.
};

/// Chooses the next guess in rounds: the first searches many openings lightly, and later ones fewer more deeply.
/// Each branch is searched alone with a fixed amount of work, so the result does not depend on the threads.
class Planner
{
public:
    /// It plays only the `guesses`, which the state owns, and the possible answers.
    Planner(const GameState &state, WordSpan guesses, int threads, Progress &progress);

    /// The `count` best-scoring guesses of a shortlist of that length, and the best few that could win.
    [[nodiscard]] std::vector<Opening> bestOpenings(std::size_t count, std::size_t shortlist) const;
    /// Splits the answers by the guess. The branches have no plans yet.
    [[nodiscard]] Opening opening(WordId guess) const;

    /// Runs the rounds, and leaves the openings sorted by cost. The progress moves to `percentAtEnd`.
    void runRounds(std::vector<Opening> &openings, const std::vector<Round> &rounds, int percentAtEnd) const;

    /// Joins the plans of an opening's branches into one.
    [[nodiscard]] Plan planOf(const Opening &opening) const;
    /// Searches every other first guess exhaustively, and returns the best plan of all.
    [[nodiscard]] Plan bestOfAll(Plan known) const;

private:
    void improve(std::span<Opening> openings, const Round &round, int percentAtEnd) const;
    void searchBranch(WordId guess, Opening::Branch &branch, Effort effort) const;

    const GameState *m_state;
    WordSpan m_guesses;
    WordSetPtr m_allowed;
    int m_threads;
    Progress *m_progress;
};

} // namespace wordle::coach
