#pragma once

#include "core/rule.h"

#include <algorithm>
#include <array>

namespace wordle {

constexpr int minAttempts = 1;
constexpr int maxAttempts = 12; ///< On one board.
constexpr int classicAttempts = 6;
constexpr int classicLength = 5;

/// How many boards a game can have.
constexpr std::array boardCounts{1, 2, 4, 8};

[[nodiscard]] constexpr bool isBoardCount(int boards)
{
    return std::ranges::find(boardCounts, boards) != boardCounts.end();
}

/// The tries of a game on several boards: each further board adds one to the classic game's.
[[nodiscard]] constexpr int attemptsFor(int boards)
{
    return classicAttempts + boards - 1;
}

constexpr int longestGame = attemptsFor(boardCounts.back());

/// All that is needed to set a game, on any machine.
struct Puzzle {
    /// As spelled, with its accents. Several secrets, one for each board, have spaces between them.
    /// It is empty for a game played elsewhere, whose secret we do not know.
    QString secret;
    QString language; ///< A tag for languageFor().
    int attempts = classicAttempts;
    Rule rule = Rule::Free;
    bool checked = true; ///< Whether guesses must be in a dictionary.
    int length = 0;      ///< Only for a puzzle without a secret.

    [[nodiscard]] QStringList secrets() const { return secret.isEmpty() ? QStringList() : secret.split(' '); }

    /// For puzzles that come from outside: a code, an import, the database.
    [[nodiscard]] bool isValid() const;
    bool operator==(const Puzzle &) const = default;
};

enum class Outcome : std::uint8_t { Unfinished, Won, Lost };

/// The grid of one secret: its size and its marked rows. It does not hold the secret, so it gives nothing away.
struct Board {
    const Language *language = &unknownLanguage();
    int length = 0;
    int attempts = 0;
    QList<MarkedGuess> rows;
    bool isRightToLeft = false;

    [[nodiscard]] bool isSolved() const { return !rows.isEmpty() && rows.last().marks.count(Mark::Exact) == length; }

    bool operator==(const Board &) const = default;
};

/// A puzzle and the guesses so far, on one board for each secret. It knows no dictionary.
class Game
{
public:
    Game() = default;
    explicit Game(const Puzzle &puzzle);
    /// For a game from outside. Returns nullopt if the puzzle is not valid, or a guess cannot be played.
    [[nodiscard]] static std::optional<Game> replay(const Puzzle &puzzle, const QStringList &guesses);

    /// Why the guess cannot be played, by its length and the rule.
    [[nodiscard]] std::optional<Refusal> refusalOf(const Word &guess) const;

    /// Marks the guess on every unsolved board, without asking the rule, so that any stored game replays.
    /// Without a secret, its tiles are grey. False if the game is over or the length is wrong.
    bool play(const Word &guess);
    /// Gives a guess the colours that it had in a game played elsewhere. False if we know the secret.
    bool setMarks(int row, const Feedback &marks);
    /// False if we know the secret, or there is no guess.
    bool takeBack();
    void giveUp() { m_gaveUp = true; }
    void setRule(Rule rule) { m_puzzle.rule = rule; }

    [[nodiscard]] const Puzzle &puzzle() const { return m_puzzle; }
    [[nodiscard]] const Language &language() const { return *m_boards.first().language; }
    [[nodiscard]] const QList<Word> &secrets() const { return m_secrets; }
    /// The first board's, or an empty word if we do not know it.
    [[nodiscard]] Word secret() const { return m_secrets.value(0); }
    /// The secret as spelled; without one, the guess that was all green, if any.
    [[nodiscard]] QString answer() const;
    [[nodiscard]] int length() const { return m_boards.first().length; }
    /// The puzzle's. A game played elsewhere may have more, so it keeps a row free until it is solved.
    [[nodiscard]] int attempts() const { return m_boards.first().attempts; }
    [[nodiscard]] const QList<Board> &boards() const { return m_boards; }
    [[nodiscard]] int boardCount() const { return int(m_boards.size()); }
    /// Every guess, as it is marked on the board that has been unsolved for longest.
    [[nodiscard]] const QList<MarkedGuess> &guesses() const;
    /// Each guess as its tiles, joined.
    [[nodiscard]] QStringList guessTexts() const;
    [[nodiscard]] bool gaveUp() const { return m_gaveUp; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool isOver() const { return outcome() != Outcome::Unfinished; }

    [[nodiscard]] bool isReviewable() const { return isOver() && !guesses().isEmpty() && !answer().isEmpty(); }

    bool operator==(const Game &) const = default;

private:
    void keepRowFree();
    Puzzle m_puzzle;
    QList<Word> m_secrets;
    QList<Board> m_boards{Board()}; ///< There is always at least one.
    bool m_gaveUp = false;
};

} // namespace wordle
