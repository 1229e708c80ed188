#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

class TotalsTest : public QObject
{
    Q_OBJECT

    static BroughtTotals brought() { return {"en", day(5), {100, 90, 7, 8, {0, 10, 80}}}; }

private slots:
    void theStreakCarriesOn_data()
    {
        QTest::addColumn<QList<int>>("wonOn");
        QTest::addColumn<int>("today");
        QTest::addColumn<int>("streak");
        QTest::addColumn<int>("best");
        QTest::newRow("at once") << QList<int>() << 5 << 7 << 8;
        QTest::newRow("the next day") << QList<int>() << 6 << 7 << 8;
        QTest::newRow("a day missed") << QList<int>() << 7 << 0 << 8;
        QTest::newRow("from the same day") << QList{5, 6} << 6 << 9 << 9;
        QTest::newRow("from the next day") << QList{6} << 6 << 8 << 8;
        QTest::newRow("joined to one begun here") << QList{3, 4, 5} << 5 << 10 << 10;
        QTest::newRow("not to a broken one") << QList{2, 3} << 5 << 7 << 8;
        QTest::newRow("not over a gap") << QList{7} << 7 << 1 << 8;
    }

    void theStreakCarriesOn()
    {
        QFETCH(const QList<int>, wonOn);
        QFETCH(const int, today);
        QFETCH(const int, streak);
        QFETCH(const int, best);
        const Home home;
        History history(home.history);
        QVERIFY(history.bringTotals(brought()));
        for (const int number : wonOn)
            history.save(daily(day(number), {"crane"}));
        const int wins = int(wonOn.size());
        QCOMPARE(history.statistics(englishDailies(), day(today)),
                 (Statistics{100 + wins, 90 + wins, streak, best, {wins, 10, 80}}));
    }

    void aLossEndsIt()
    {
        const Home home;
        History history(home.history);
        QVERIFY(history.bringTotals(brought()));
        history.save(givenUp(daily(day(5), {})));
        QCOMPARE(history.statistics(englishDailies(), day(5)), (Statistics{101, 90, 0, 8, {0, 10, 80}}));
    }

    void winsOfUnknownLengthStayOutOfTheAverage()
    {
        const Home home;
        History history(home.history);
        QVERIFY(history.bringTotals({"en", day(0), {100, 90}}));
        history.save(daily(day(0), {"cloud", "crane"}));
        QCOMPARE(history.statistics(englishDailies(), day(0)).averageGuesses(), 2.0);
    }

    void theyAreApartFromGamesTravelWithThemAndCanBeRemoved()
    {
        const Home home;
        History history(home.history);
        QVERIFY(history.bringTotals(brought()));
        QCOMPARE(history.count(), 0);
        QCOMPARE(history.categories(), QList{englishDailies()});
        QCOMPARE(history.statistics({true, "es"}, day(5)), Statistics{});
        QCOMPARE(history.statistics(englishPractice(), day(5)), Statistics{});
        QCOMPARE(home.exported(), TransferResult(0));
        QVERIFY(history.removeTotals("en"));
        QCOMPARE(history.statistics(englishDailies(), day(5)), Statistics{});
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(home.imported(home.file), TransferResult(0));
            QCOMPARE(history.statistics(englishDailies(), day(5)), brought().figures);
        }
        const BroughtTotals later{"en", day(6), {5, 5}};
        QVERIFY(History(home.history).bringTotals(later));
        QCOMPARE(home.imported(home.file), TransferResult(0));
        QCOMPARE(history.broughtTotals("en"), later);
        QVERIFY(history.clear());
        QVERIFY(!history.broughtTotals("en"));
    }

    void impossibleFiguresAreRefused()
    {
        const Home home;
        History history(home.history);
        for (const Statistics &figures : QList<Statistics>{
                 {}, {5, 6}, {5, 4, 3, 2}, {5, 4, 0, 5}, {5, 4, -1}, {5, 4, 0, 0, {5}}, {5, 4, 0, 0, {-1}}})
            QVERIFY(!history.bringTotals({"en", day(0), figures}));
    }
};

WORDLE_SUITE(TotalsTest)
#include "totals_test.moc"
