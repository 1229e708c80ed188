#pragma once

#include "core/rule.h"

namespace wordle {

constexpr int minAttempts = 1;
constexpr int maxAttempts = 12;
constexpr int classicAttempts = 6;
constexpr int classicLength = 5;

/// All that is needed to set a game, on any machine.
struct Puzzle {
    QString secret;   ///< As spelled, with its accents.
    QString language; ///< A tag for languageFor().
    int attempts = classicAttempts;
    Rule rule = Rule::Free;
    bool checked = true; ///< Whether guesses must be in a dictionary.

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

/// A secret, its rules and the guesses so far. It knows no dictionary.
class Game
{
public:
    Game() = default;
    explicit Game(const Puzzle &puzzle);
    /// For a game from outside. Nothing if the puzzle is not valid, or a guess cannot be played.
    [[nodiscard]] static std::optional<Game> replay(const Puzzle &puzzle, const QStringList &guesses);

    /// Why the guess cannot be played, by its length and the rule.
    [[nodiscard]] std::optional<Refusal> refusalOf(const Word &guess) const;

    /// Marks the guess without asking the rule, so that any stored game replays.
    /// False if the game is over or the length is wrong.
    bool play(const Word &guess);
    void giveUp() { m_gaveUp = true; }
    void setRule(Rule rule) { m_puzzle.rule = rule; }

    [[nodiscard]] const Puzzle &puzzle() const { return m_puzzle; }
    [[nodiscard]] const Language &language() const { return *m_language; }
    [[nodiscard]] const Word &secret() const { return m_secret; }
    [[nodiscard]] int length() const { return int(m_secret.size()); }
    [[nodiscard]] const QList<MarkedGuess> &guesses() const { return m_guesses; }
    [[nodiscard]] QList<Board> boards() const
    {
        return {{m_language, length(), m_puzzle.attempts, m_guesses, m_puzzle.secret.isRightToLeft()}};
    }
    /// Each guess as its tiles, joined.
    [[nodiscard]] QStringList guessTexts() const;
    [[nodiscard]] bool gaveUp() const { return m_gaveUp; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool isOver() const { return outcome() != Outcome::Unfinished; }

    bool operator==(const Game &) const = default;

private:
    Puzzle m_puzzle;
    const Language *m_language = &unknownLanguage();
    Word m_secret;
    QList<MarkedGuess> m_guesses;
    bool m_gaveUp = false;
};

} // namespace wordle
