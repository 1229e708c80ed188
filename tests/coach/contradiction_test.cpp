#include "coach/contradiction.h"
#include "lists.h"
#include "support/suite.h"

#include <algorithm>

using namespace wordle;
using namespace wordle::test;

class ContradictionTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheGuessAndTheLetter_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("fault");
        QTest::newRow("none") << "crane=-|--* route=*---*"
                              << "";
        QTest::newRow("absent, then present") << "crane=----- route=|----"
                                              << "2 r";
        QTest::newRow("two letters in one place") << "crane=*---- moist=*----"
                                                  << "2 m";
        QTest::newRow("correct, then misplaced") << "crane=*---- civil=|---- moist=-----"
                                                 << "2 c";
        QTest::newRow("nowhere to go") << "crane=****|"
                                       << "1 e";
        QTest::newRow("the later of a pair") << "geese=--|--"
                                             << "1 e";
    }

    void namesTheGuessAndTheLetter()
    {
        QFETCH(const QString, rows);
        QList<MarkedGuess> guesses;
        for (const QString &row : rows.split(' '))
            guesses += MarkedGuess{tilesOf(row.section('=', 0, 0)), *parseFeedback(row.section('=', 1))};
        const auto found = findContradiction(guesses);
        QTEST(found ? QString::number(found->guess + 1) + ' ' + found->letter : QString(), "fault");
    }

    void agreesWithTryingEverySecret()
    {
        // Guesses use a to d, and x stands for all other letters.
        const QStringList secrets = madeUpWords(1, 625, 4, "abcdx");
        const QStringList words = madeUpWords(2, 256, 4, "abcd");
        std::mt19937 chance(3);
        int contradictions = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            const QString &secret = secrets[int(chance() % secrets.size())];
            QList<MarkedGuess> guesses;
            for (int row = 0; row <= trial % 3; ++row)
                guesses += marked(secret, words[int(chance() % words.size())]);
            guesses[int(chance() % guesses.size())].marks[int(chance() % 4)] = Mark(chance() % 3);

            const bool isPossible = std::ranges::any_of(secrets, [&](const QString &each) {
                const Word tiles = tilesOf(each);
                return std::ranges::all_of(guesses,
                                           [&](const auto &row) { return check(tiles, row.word) == row.marks; });
            });
            QCOMPARE(findContradiction(guesses).has_value(), !isPossible);
            contradictions += !isPossible;
        }
        QVERIFY(contradictions > 300 && contradictions < 1200);
    }
};

WORDLE_SUITE(ContradictionTest)
#include "contradiction_test.moc"
