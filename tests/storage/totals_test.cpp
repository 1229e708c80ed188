#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

class TotalsTest : public QObject
{
    Q_OBJECT

    static Totals brought() { return {"en", day(5), {100, 90, 7, 8, {0, 10, 80}}}; }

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
        History history(home.data);
        QCOMPARE(history.setTotals(brought()), Fault::None);
        for (const int number : wonOn)
            history.save(daily(day(number), {"crane"}));
        const int wins = int(wonOn.size());
        QCOMPARE(history.statistics(englishDailies(), day(today)).value(),
                 (Statistics{100 + wins, 90 + wins, streak, best, {wins, 10, 80}}));
    }

    void aLossEndsIt()
    {
        const Home home;
        History history(home.data);
        QCOMPARE(history.setTotals(brought()), Fault::None);
        history.save(givenUp(daily(day(5), {})));
        QCOMPARE(history.statistics(englishDailies(), day(5)).value(), (Statistics{101, 90, 0, 8, {0, 10, 80}}));
    }

    void winsOfUnknownLengthStayOutOfTheAverage()
    {
        const Home home;
        History history(home.data);
        QCOMPARE(history.setTotals({"en", day(0), {100, 90}}), Fault::None);
        history.save(daily(day(0), {"cloud", "crane"}));
        QCOMPARE(history.statistics(englishDailies(), day(0)).value().averageGuesses(), 2.0);
    }

    void theyAreApartFromGamesTravelWithThemAndCanBeRemoved()
    {
        const Home home;
        History history(home.data);
        QCOMPARE(history.setTotals(brought()), Fault::None);
        QCOMPARE(history.count().value(), 0);
        QCOMPARE(history.categories().value(), QList{englishDailies()});
        QCOMPARE(history.statistics({true, "es"}, day(5)).value(), Statistics{});
        QCOMPARE(history.statistics(englishPractice(), day(5)).value(), Statistics{});
        QCOMPARE(home.exported(), TransferResult(0));
        QCOMPARE(history.removeTotals("en"), Fault::None);
        QCOMPARE(history.statistics(englishDailies(), day(5)).value(), Statistics{});
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(home.imported(home.file), TransferResult(0));
            QCOMPARE(history.statistics(englishDailies(), day(5)).value(), brought().figures);
        }
        const Totals later{"en", day(6), {5, 5}};
        QCOMPARE(History(home.data).setTotals(later), Fault::None);
        QCOMPARE(home.imported(home.file), TransferResult(0));
        QCOMPARE(history.totals("en").value()->figures, later.figures);
        QCOMPARE(history.clear().value(), QStringList());
        QVERIFY(!history.totals("en").value());
    }

    void aCorrectionWinsInWhateverOrderTheExportsAreImported()
    {
        const Home home;
        History history(home.data);
        Totals totals = brought();
        QStringList files;
        for (const qint64 clock : {2000, 1000}) { // The clock goes back in between.
            totals.editedAt = clock;
            ++totals.figures.played;
            QCOMPARE(history.setTotals(totals), Fault::None);
            QCOMPARE(home.exported(), TransferResult(0));
            files += home.folder.filePath(QString::number(clock));
            QVERIFY(QFile::rename(home.file, files.last()));
        }
        for (const int first : {0, 1}) {
            const Home other;
            QCOMPARE(other.imported(files[first]), TransferResult(0));
            QCOMPARE(other.imported(files[1 - first]), TransferResult(0));
            QCOMPARE(History(other.data).totals("en").value()->figures.played, 102);
        }
    }

    void impossibleFiguresAreRefused()
    {
        const Home home;
        History history(home.data);
        for (const Statistics &figures : QList<Statistics>{
                 {}, {5, 6}, {5, 4, 3, 2}, {5, 4, 0, 5}, {5, 4, -1}, {5, 4, 0, 0, {5}}, {5, 4, 0, 0, {-1}}})
            QVERIFY(history.setTotals({"en", day(0), figures}) != Fault::None);
    }
};

WORDLE_SUITE(TotalsTest)
#include "totals_test.moc"
