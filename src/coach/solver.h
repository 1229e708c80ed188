#pragma once

#include "coach/coach.h"

#include <variant>

namespace wordle {

struct RankedGuess {
    QString word;
    double bits; ///< The information that its marks give about the answer, on average.
};

/// The `count` most informative first guesses, the best first.
[[nodiscard]] QList<RankedGuess> rank(const CoachBrief &brief, int count, Progress &progress);

struct SolveOptions {
    Word first;         ///< The first guess; empty to leave it to the search.
    bool exact = false; ///< Search exhaustively, however long it takes.
};

/// The game that a solution plays against one answer.
struct SolvedAnswer {
    QString answer;
    QStringList guesses; ///< They end with the answer, unless it is lost.
    bool lost = false;

    bool operator==(const SolvedAnswer &) const = default;
};

struct Solution {
    QList<SolvedAnswer> answers; ///< In the order of their list.
    qint64 total = 0;            ///< Of all guesses. A lost game has used every attempt.
    int worst = 0;
    int lost = 0;
    bool proved = false; ///< The search was exhaustive, so this is optimal (for the first guess, if one was set).
};

enum class SolveProblem : std::uint8_t { NoAnswers, FirstNotAllowed, Cancelled };

/// Finds a strategy for all the answers: first with the fewest losses, then with the fewest guesses.
/// It ignores `neverHinted`, since each answer must be guessed in the end.
[[nodiscard]] std::variant<Solution, SolveProblem> solve(const CoachBrief &brief, const SolveOptions &options,
                                                         Progress &progress);

} // namespace wordle
