#include "brute_force.h"
#include "coach/solver.h"
#include "lists.h"
#include "support/marks_text.h"
#include "support/suite.h"

#include <cmath>
#include <future>

using namespace wordle;
using namespace wordle::test;

namespace {

Solution solutionOf(const CoachBrief &brief, const SolveOptions &options)
{
    Progress progress;
    return std::get<Solution>(solve(brief, options, progress));
}

/// Replays a solution in real games. Each guess must follow from the marks so far, never from the answer.
bool isHonest(const Solution &solution, const CoachBrief &brief)
{
    QHash<QString, QString> guessAfter;
    qint64 total = 0;
    for (const SolvedAnswer &line : solution.answers) {
        Game game({line.answer, "und", brief.attempts, brief.rule});
        QString seen;
        for (const QString &guess : line.guesses) {
            if (guessAfter.value(seen, guess) != guess || game.refusalOf(tilesOf(guess)) || !game.play(tilesOf(guess)))
                return false;
            guessAfter[seen] = guess;
            seen += toText(game.guesses().last().marks);
            ++total;
        }
        if (game.outcome() != (line.lost ? Outcome::Lost : Outcome::Won))
            return false;
    }
    return total == solution.total && solution.answers.size() == brief.answers->size();
}

BruteForce::Result resultOf(const Solution &solution)
{
    return {solution.lost, int(solution.total)};
}

QHash<QString, int> groupsByChecker(const Dictionary &answers, const QString &guess)
{
    QHash<QString, int> groups;
    const Word tiles = tilesOf(guess);
    for (int index = 0; index < answers.size(); ++index)
        ++groups[toText(check(answers.word(index), tiles))];
    return groups;
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<int>("rule");
        QTest::addColumn<int>("length");
        QTest::addColumn<QString>("letters");
        const QList<std::pair<int, QString>> shapes = {{2, "abcdefghijkl"}, {2, "abcdef"},    {3, "abcd"},
                                                       {3, "abcdefghijk"},  {4, "abc"},       {5, "ab"},
                                                       {5, "abcdefghijkl"}, {7, "abcdefghi"}, {12, "abcdef"}};
        for (const Rule rule : {Rule::Free, Rule::Reuse, Rule::Fit})
            for (const auto &[length, letters] : shapes)
                QTest::addRow("%s, %d of %s", qPrintable(ruleName(rule)), length, qPrintable(letters))
                    << int(rule) << length << letters;
    }

    void agreesWithBruteForce()
    {
        QFETCH(int, rule);
        QFETCH(int, length);
        QFETCH(QString, letters);
        CoachBrief brief = madeUpBrief(rule + 3 * length, 17, 9, length, letters);
        brief.rule = Rule(rule);
        BruteForce brute(brief);
        const QString first = brief.guesses.first()->spelling(0);
        for (const int attempts : {1, 2, 3, 4, 6}) {
            brief.attempts = attempts;
            const Solution exact = solutionOf(brief, {.exact = true});
            QCOMPARE(resultOf(exact), brute.best(attempts));
            QVERIFY(exact.proved && isHonest(exact, brief));

            const Solution forced = solutionOf(brief, {tilesOf(first), true});
            QCOMPARE(resultOf(forced), brute.startingWith(first, attempts));
            QVERIFY(isHonest(forced, brief));

            const Solution found = solutionOf(brief, {});
            QVERIFY(!found.proved && isHonest(found, brief));

            Progress progress;
            const Hint advice = hint(brief, {}, progress);
            QCOMPARE(brute.startingWith(advice.guess, attempts), brute.best(attempts));
            QCOMPARE(advice.mayLose, exact.lost > 0);
        }
    }

    void playsLargeGroupsHonestly_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<QString>("letters");
        QTest::newRow("400 letters") << 2 << hanLetters(400);
        QTest::newRow("groups too large to compare in pairs") << 3 << hanLetters(12);
        QTest::newRow("marks of two bytes") << 10 << "abcdefgh";
        QTest::newRow("marks of four bytes") << 15 << "abc";
    }

    void playsLargeGroupsHonestly()
    {
        QFETCH(int, length);
        QFETCH(QString, letters);
        CoachBrief brief = madeUpBrief(1, 400, 100, length, letters);
        const Word first = brief.answers->word(0);
        const Solution solution = solutionOf(brief, {first});
        QVERIFY(isHonest(solution, brief));

        // With two attempts, one answer of each group is reached.
        brief.attempts = 2;
        QCOMPARE(solutionOf(brief, {first, true}).lost,
                 400 - groupsByChecker(*brief.answers, brief.answers->spelling(0)).size());
    }

    void ranksByInformation_data() { playsLargeGroupsHonestly_data(); }
    void ranksByInformation()
    {
        QFETCH(int, length);
        QFETCH(QString, letters);
        const CoachBrief brief = madeUpBrief(2, 300, 20, length, letters);
        Progress progress;
        const auto ranked = rank(brief, 1000, progress);
        QCOMPARE(ranked.size(), 320);
        QVERIFY(std::ranges::is_sorted(ranked, std::greater(), &RankedGuess::bits));
        for (int i = 0; i < ranked.size(); i += 29) {
            double bits = 0;
            for (const int size : groupsByChecker(*brief.answers, ranked[i].word))
                bits -= size / 300.0 * std::log2(size / 300.0);
            QVERIFY(std::abs(ranked[i].bits - bits) < 1e-6);
        }
    }

    void ranksAnswersThenEarlierGuessesAmongEquals()
    {
        CoachBrief brief = briefOf("bat cat", "xyz cob bun");
        brief.neverHinted = listOf({"bat"});
        Progress progress;
        QStringList words;
        for (const RankedGuess &guess : rank(brief, 10, progress))
            words += guess.word;
        QCOMPARE(words, QStringList({"cat", "cob", "bun", "xyz"}));
    }

    void threadsChangeNothing()
    {
        for (const Rule rule : {Rule::Free, Rule::Reuse, Rule::Fit}) {
            for (const bool exact : {false, true}) {
                CoachBrief brief = madeUpBrief(3, exact ? 50 : 300, 100, 4, "abcdefghijkl");
                brief.rule = rule;
                brief.threads = 1;
                Progress progress;
                const Solution alone = solutionOf(brief, {.exact = exact});
                const QString advice = hint(brief, {}, progress).guess;
                brief.threads = 5;
                QVERIFY(solutionOf(brief, {.exact = exact}).answers == alone.answers);
                QCOMPARE(hint(brief, {}, progress).guess, advice);
            }
        }
    }

    void namesWhatIsWrong()
    {
        CoachBrief brief = briefOf("bat cat", "cob");
        Progress progress;
        for (const char *first : {"dog", "bats", "b"})
            QCOMPARE(std::get<SolveProblem>(solve(brief, {tilesOf(first)}, progress)), SolveProblem::FirstNotAllowed);
        brief.length = 4;
        QCOMPARE(std::get<SolveProblem>(solve(brief, {}, progress)), SolveProblem::NoAnswers);
        QVERIFY(rank(brief, 5, progress).isEmpty());
    }

    void stopsWhenCancelled()
    {
        // Left alone, this search would outlast the test by far.
        const CoachBrief brief = madeUpBrief(4, 3000, 0, 4, hanLetters(40));
        Progress progress;
        auto result = std::async(std::launch::async, [&] { return solve(brief, {.exact = true}, progress); });
        QVERIFY(result.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout);
        progress.cancelled = true;
        QCOMPARE(std::get<SolveProblem>(result.get()), SolveProblem::Cancelled);
    }
};

WORDLE_SUITE(SolverTest)
#include "solver_test.moc"
