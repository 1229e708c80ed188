// Plays seeded games on several boards with the built-in English, by the coach's hints and by a greedy yardstick.
// coach.py runs it.

#include "coach/coach.h"
#include "wordlist/builtin.h"

#include <QCoreApplication>

#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <functional>
#include <numeric>
#include <random>
#include <utility>

using namespace wordle;

namespace {

constexpr const char *usage =
    "boards_games coach|greedy BOARDS GAMES [FIRST_SEED]  prints the average guesses, the games lost, and the\n"
    "                                                     CPU seconds of the slowest move\n";

/// Opens with CRATE, plays a board's only word, and otherwise takes the everyday word that gives the most
/// information, with a bonus for a possible secret. It shares no code with the coach.
class Greedy
{
public:
    explicit Greedy(const CoachBrief &brief) : m_answers(brief.answers->size())
    {
        for (const DictionaryPtr &list : {brief.answers, brief.everyday})
            for (const int index : list->indices(classicLength))
                if (const Word word = list->word(index); !m_words.contains(word) && !brief.neverHinted->find(word))
                    m_words += word;
        for (const Word &guess : std::as_const(m_words))
            for (int answer = 0; answer < m_answers; ++answer)
                m_marks.push_back(numberOf(check(m_words[answer], guess)));
    }

    [[nodiscard]] Word guess(const QList<Board> &boards) const
    {
        if (boards.first().rows.isEmpty())
            return toWord("crate", languageFor("en"));
        std::vector<double> worth(m_words.size());
        QList<QList<int>> unsolved;
        for (const Board &board : boards)
            if (!board.isSolved())
                unsolved += fitting(board);
        for (const QList<int> &answers : unsolved)
            if (answers.size() == 1)
                return m_words[answers.first()];
        for (const QList<int> &answers : unsolved) {
            for (int guess = 0; guess < m_words.size(); ++guess)
                worth[guess] += bits(guess, answers);
            for (const int answer : answers)
                worth[answer] += bitsForSecret / double(answers.size());
        }
        return m_words[std::ranges::max_element(worth) - worth.begin()];
    }

private:
    /// The bonus is this, times the chance that the word is a secret. Of 1, 2, 4 and 8, it plays best.
    static constexpr double bitsForSecret = 2;

    static std::uint8_t numberOf(const Feedback &marks)
    {
        int number = 0;
        for (const Mark mark : marks)
            number = 3 * number + int(mark == Mark::Exact) + int(mark != Mark::Absent);
        return std::uint8_t(number);
    }

    [[nodiscard]] QList<int> fitting(const Board &board) const
    {
        QList<int> answers(m_answers);
        std::iota(answers.begin(), answers.end(), 0);
        for (const MarkedGuess &row : board.rows) {
            const qsizetype start = m_words.indexOf(row.word) * m_answers;
            answers.removeIf([&, seen = numberOf(row.marks)](int answer) { return m_marks[start + answer] != seen; });
        }
        return answers;
    }

    [[nodiscard]] double bits(qsizetype guess, const QList<int> &answers) const
    {
        std::array<std::uint16_t, 243> sizes{};
        for (const int answer : answers)
            ++sizes[m_marks[guess * m_answers + answer]];
        double hidden = 0;
        for (const int answer : answers)
            if (const int size = std::exchange(sizes[m_marks[guess * m_answers + answer]], 0); size > 1)
                hidden += size * std::log2(size);
        return std::log2(double(answers.size())) - hidden / double(answers.size());
    }

    qsizetype m_answers;
    QList<Word> m_words; ///< The answers come first.
    std::vector<std::uint8_t> m_marks;
};

Game dealt(const CoachBrief &brief, int boards, int seed)
{
    std::mt19937 random(1000 * seed + boards);
    QStringList secrets;
    while (secrets.size() < boards)
        if (const QString word = brief.answers->spelling(int(random() % brief.answers->size()));
            !secrets.contains(word))
            secrets += word;
    return Game({secrets.join(' '), "en", brief.attempts});
}

void playGames(const CoachBrief &brief, int boards, int games, int firstSeed,
               const std::function<Word(const QList<Board> &)> &player)
{
    qsizetype guesses = 0;
    int lost = 0;
    std::clock_t slowest = 0;
    const auto timed = [&](const Game &game) {
        const std::clock_t start = std::clock();
        Word guess = player(game.boards());
        slowest = std::max(slowest, std::clock() - start);
        return guess;
    };
    const Word opener = timed(dealt(brief, boards, firstSeed));
    for (int seed = firstSeed; seed < firstSeed + games; ++seed) {
        Game game = dealt(brief, boards, seed);
        game.play(opener);
        while (!game.isOver())
            if (!game.play(timed(game)))
                game.giveUp();
        guesses += game.guesses().size();
        lost += game.outcome() == Outcome::Lost;
    }
    std::printf("%.3f %d %.4f\n", double(guesses) / games, lost, double(slowest) / CLOCKS_PER_SEC);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int boards = arguments.value(2).toInt();
    const int games = arguments.value(3).toInt();
    const int firstSeed = arguments.value(4, "1").toInt();
    if (!isBoardCount(boards) || games < 1 || (arguments[1] != "coach" && arguments[1] != "greedy")) {
        std::fputs(usage, stderr);
        return 2;
    }
    const CoachBrief brief{.answers = builtinSecrets("en", classicLength),
                           .likely = builtinLikely("en", classicLength),
                           .guesses = {builtinGuesses("en", classicLength)},
                           .everyday = builtinEveryday("en", classicLength),
                           .neverHinted = builtinNeverHinted("en"),
                           .attempts = attemptsFor(boards),
                           .threads = 1};
    if (arguments[1] == "greedy") {
        const Greedy greedy(brief);
        playGames(brief, boards, games, firstSeed, [&](const QList<Board> &seen) { return greedy.guess(seen); });
    } else {
        playGames(brief, boards, games, firstSeed, [&](const QList<Board> &seen) {
            Progress progress;
            return toWord(hintOnBoards(brief, seen, progress).guess, languageFor("en"));
        });
    }
    return 0;
}
