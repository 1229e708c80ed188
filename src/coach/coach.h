#pragma once

#include "core/dictionary.h"
#include "core/game.h"
#include "core/progress.h"

namespace wordle {

/// What the coach may know. The secret is not part of it. Words of other lengths are ignored.
struct CoachBrief {
    DictionaryPtr answers;
    QList<DictionaryPtr> guesses; ///< Allowed besides the answers, the more familiar first.
    DictionaryPtr neverHinted;    ///< Words that the coach must not suggest. May be null.
    int length = classicLength;
    int attempts = classicAttempts;
    Rule rule = Rule::Free;
    int threads = 0; ///< 0 for one on each core. It never changes a result.
};

struct Hint {
    int possible = 0;          ///< How many answers fit the clues.
    bool amongGuesses = false; ///< No answer fits, so every allowed guess was taken as an answer.
    QStringList words;         ///< The first thousand of them, as spelled.
    QString guess;             ///< A good next guess; empty when no word fits.
    bool couldWin = false;     ///< Whether that guess is itself possible.
    int groups = 0;            ///< How many different markings it can get.
    int largestGroup = 0;      ///< The most words that it can leave.
    bool mayLose = false;      ///< No way was found to solve every possible word in the attempts left.
};

[[nodiscard]] Hint hint(const CoachBrief &brief, const QList<MarkedGuess> &played, Progress &progress);

struct ReviewedGuess {
    int before = 0; ///< Words possible before the guess.
    int after = 0;
    QString coachChoice;
    int skill = 0;                  ///< 0 to 100; docs/coach.md defines it.
    int luck = 0;                   ///< 0 to 100.
    std::optional<Refusal> ignored; ///< A clue that the guess went against.
};

struct Review {
    QList<ReviewedGuess> guesses;
    bool answerOutside = false; ///< The secret is not among the answers, and was counted in with them.
};

[[nodiscard]] Review review(const CoachBrief &brief, const Game &game, Progress &progress);

} // namespace wordle
