#include "core/game.h"

#include <QSet>

namespace wordle {

bool Puzzle::isValid() const
{
    const Language &spoken = languageFor(language);
    const QStringList words = secrets();
    const auto fits = [&](const QString &word) {
        return isPlayable(word, spoken) && toWord(word, spoken).size() == toWord(words.first(), spoken).size();
    };
    const bool hasWords =
        words.isEmpty() ? length >= minLength && length <= maxLength : length == 0 && std::ranges::all_of(words, fits);
    if (const int boards = int(words.size()); boards > 1) {
        QSet<Word> different;
        for (const QString &word : words)
            different += toWord(word, spoken);
        return hasWords && isBoardCount(boards) && different.size() == boards && attempts == attemptsFor(boards) &&
               rule == Rule::Free;
    }
    return hasWords && attempts >= minAttempts && attempts <= maxAttempts && allRules().contains(rule);
}

Game::Game(const Puzzle &puzzle) : m_puzzle(puzzle)
{
    const Language &language = languageFor(puzzle.language);
    for (const QString &secret : puzzle.secrets())
        m_secrets += toWord(secret, language);
    const Board empty{.language = &language,
                      .length = m_secrets.isEmpty() ? puzzle.length : int(secret().size()),
                      .attempts = puzzle.attempts,
                      .isRightToLeft = (m_secrets.isEmpty() ? language.alphabet : puzzle.secret).isRightToLeft()};
    m_boards.fill(empty, std::max<qsizetype>(m_secrets.size(), 1));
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

const QList<MarkedGuess> &Game::guesses() const
{
    return std::ranges::max_element(m_boards, {}, [](const Board &board) { return board.rows.size(); })->rows;
}

QStringList Game::guessTexts() const
{
    QStringList texts;
    for (const MarkedGuess &guess : guesses())
        texts += guess.word.join(QString());
    return texts;
}

std::optional<Refusal> Game::refusalOf(const Word &guess) const
{
    if (guess.size() != length())
        return Refusal{Refusal::TooShort};
    // No guess could use the colours of several boards at once, and a game played elsewhere has its own referee.
    return m_secrets.size() == 1 ? findViolation(m_puzzle.rule, guesses(), guess) : std::nullopt;
}

bool Game::play(const Word &guess)
{
    if (isOver() || guess.size() != length())
        return false;
    for (qsizetype index = 0; index < m_boards.size(); ++index) {
        const Feedback marks = m_secrets.isEmpty() ? Feedback(length(), Mark::Absent) : check(m_secrets[index], guess);
        if (!m_boards[index].isSolved())
            m_boards[index].rows.append({guess, marks});
    }
    keepRowFree();
    return true;
}

bool Game::setMarks(int row, const Feedback &marks)
{
    if (!m_secrets.isEmpty() || row < 0 || row >= guesses().size() || marks.size() != length())
        return false;
    m_boards.first().rows[row].marks = marks;
    keepRowFree();
    return true;
}

bool Game::takeBack()
{
    if (!m_secrets.isEmpty() || guesses().isEmpty())
        return false;
    m_boards.first().rows.removeLast();
    keepRowFree();
    return true;
}

void Game::keepRowFree()
{
    Board &board = m_boards.first();
    if (m_secrets.isEmpty())
        board.attempts =
            std::clamp(int(board.rows.size()) + (board.isSolved() ? 0 : 1), m_puzzle.attempts, maxAttempts);
}

QString Game::answer() const
{
    return m_secrets.isEmpty() && outcome() == Outcome::Won ? guessTexts().last() : m_puzzle.secret;
}

Outcome Game::outcome() const
{
    if (std::ranges::all_of(m_boards, &Board::isSolved))
        return Outcome::Won;
    return m_gaveUp || guesses().size() >= attempts() ? Outcome::Lost : Outcome::Unfinished;
}

} // namespace wordle
