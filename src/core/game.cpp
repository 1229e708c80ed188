#include "core/game.h"

namespace wordle {

bool Puzzle::isValid() const
{
    return attempts >= minAttempts && attempts <= maxAttempts && allRules().contains(rule) &&
           isPlayable(secret, languageFor(language));
}

Game::Game(const Puzzle &puzzle)
    : m_puzzle(puzzle), m_language(&languageFor(puzzle.language)), m_secret(toWord(puzzle.secret, *m_language))
{
}

std::optional<Game> Game::replay(const Puzzle &puzzle, const QStringList &guesses)
{
    if (!puzzle.isValid())
        return std::nullopt;
    Game game(puzzle);
    for (const QString &guess : guesses)
        if (!isLetters(guess) || !game.play(toWord(guess, game.language())))
            return std::nullopt;
    return game;
}

QStringList Game::guessTexts() const
{
    QStringList texts;
    for (const MarkedGuess &guess : m_guesses)
        texts += guess.word.join(QString());
    return texts;
}

std::optional<Refusal> Game::refusalOf(const Word &guess) const
{
    if (guess.size() != m_secret.size())
        return Refusal{Refusal::TooShort};
    return findViolation(m_puzzle.rule, m_guesses, guess);
}

bool Game::play(const Word &guess)
{
    if (isOver() || guess.size() != m_secret.size())
        return false;
    m_guesses.append({guess, check(m_secret, guess)});
    return true;
}

Outcome Game::outcome() const
{
    if (!m_guesses.isEmpty() && m_guesses.last().word == m_secret)
        return Outcome::Won;
    return m_gaveUp || m_guesses.size() >= m_puzzle.attempts ? Outcome::Lost : Outcome::Unfinished;
}

} // namespace wordle
