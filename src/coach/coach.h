#pragma once

#include "core/dictionary.h"
#include "core/game.h"
#include "core/progress.h"

namespace wordle {

/// What the coach may know. The secret is not part of it. Words of other lengths are ignored.
struct CoachBrief {
    DictionaryPtr answers;
    /// The answers, and the other words that a player would expect as a secret. Null for a player's own list.
    DictionaryPtr likely;
    QList<DictionaryPtr> guesses; ///< Allowed besides the answers, the more familiar first.
    /// Words that most people know. Hints and reviews keep to these and the answers, unless that would lose a game.
    /// If it is null or empty, every guess counts as one.
    DictionaryPtr everyday;
    DictionaryPtr neverHinted; ///< Words that the coach must not suggest. May be null.
    /// Those of them that it may name when no other word is left, as another game's secret can be IDIOT. May be null.
    DictionaryPtr lastResort;
    int length = classicLength;
    int attempts = classicAttempts;
    Rule rule = Rule::Free;
    int threads = 0; ///< 0 for one on each core. It never changes a result.
};

/// What a guess would reveal about the possible words, in the order of its letters.
struct TestedLetters {
    QList<Letter> whether; ///< Letters that only some of the words have.
    QList<Letter> where;   ///< Letters that all of them have, but in different positions or numbers.
};

/// The answers that fit the colours of one board. A solved board has none.
struct PossibleWords {
    int count = 0;
    QStringList words; ///< The first thousand of them, as spelled.
};

/// On several boards, a count is the sum over the boards, and the groups are those of the board that has most.
struct Hint {
    int possible = 0;          ///< How many answers fit the clues.
    bool amongGuesses = false; ///< No answer fits, so the everyday guesses that do were taken, or else all.
    QString guess;             ///< A good next guess; empty when no word fits.
    bool couldWin = false;     ///< Whether that guess is itself possible.
    int groups = 0;            ///< How many different markings it can get.
    int largestGroup = 0;      ///< The most words that it can leave.
    bool mayLose = false;      ///< No sure win was found in the attempts left. On several boards, a loss is certain.
    QString winningGuess;      ///< Where `guess` cannot win, the best guess that can.
    TestedLetters tested;
    bool isRare = false; ///< `guess` is not an everyday word.
    int attemptsLeft = 0;
    QList<PossibleWords> boards;
    int board = 0; ///< If `guess` could win, the board on which that is likeliest.

    /// How many words fit on the unsolved board that has fewest.
    [[nodiscard]] int fewest() const
    {
        int least = possible;
        for (const PossibleWords &words : boards)
            least = words.count > 0 ? std::min(least, words.count) : least;
        return least;
    }
};

[[nodiscard]] Hint hint(const CoachBrief &brief, const QList<MarkedGuess> &played, Progress &progress);

/// The hint for one board or several. Several have different secrets, and no rule.
[[nodiscard]] Hint hintOnBoards(const CoachBrief &brief, const QList<Board> &boards, Progress &progress);

} // namespace wordle
