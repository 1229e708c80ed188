#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

/// Each case runs on a database, and again on a history that can only keep its games in memory.
class StatisticsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<History> m_history;

    void win(int from, int to)
    {
        for (int number = from; number <= to; ++number)
            m_history->save(daily(day(number), {"crane"}));
    }

    [[nodiscard]] Statistics on(int today) const { return m_history->statistics(englishDailies(), day(today)).value(); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("writable");
        QTest::newRow("stored") << true;
        QTest::newRow("in memory") << false;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, writable);
        m_home = std::make_unique<Home>();
        writeFile(m_home->file, "A file cannot be a folder.");
        m_history =
            std::make_unique<History>(writable ? m_home->data : DataFolder(m_home->file, m_home->noteFolder.path()));
    }

    void cleanup()
    {
        QFETCH_GLOBAL(const bool, writable);
        QCOMPARE(std::exchange(m_history, {})->status().writing, writable ? Fault::None : Fault::CannotOpen);
    }

    void oneWinAndOneLoss()
    {
        m_history->save(practice("a", {"cloud", "crane"}));
        m_history->save(practice("b", QStringList(6, "cloud")));
        QCOMPARE(m_history->statistics(englishPractice(), day(0)).value(), (Statistics{2, 1, 0, 1, {0, 1}}));
    }

    void practiceStreaksAreWinsInARow()
    {
        for (const GameRecord &record : {practice("a", {"crane"}), practice("b", {"crane"}), givenUp(practice("c", {})),
                                         practice("d", {"cloud", "cloud", "cloud", "crane"}), practice("e", {"cloud"})})
            m_history->save(record);
        const Statistics statistics = m_history->statistics(englishPractice(), day(99)).value();
        QCOMPARE(statistics, (Statistics{4, 3, 1, 2, {2, 0, 0, 1}}));
        QCOMPARE(statistics.averageGuesses(), 2.0);
        QCOMPARE(Statistics{}.averageGuesses(), 0.0);
    }

    void unfinishedTwoPlayerAndCodeGamesStayOut()
    {
        m_history->save(practice("a", {"cloud"}));
        m_history->save(daily(day(0), {"cloud"}));
        for (const Mode kind : {Mode::TwoPlayer, Mode::Code}) {
            GameRecord record = practice(QString::number(int(kind)), {"crane"});
            record.mode = kind;
            m_history->save(record);
        }
        QCOMPARE(m_history->count().value(), 4);
        QVERIFY(m_history->categories().value().isEmpty());
        QCOMPARE(m_history->statistics(englishPractice(), day(0)).value(), Statistics{});
        QCOMPARE(on(0), Statistics{});
    }

    void aLongStreakLivesUntilADayIsMissed()
    {
        win(1, 190);
        QCOMPARE(on(190), (Statistics{190, 190, 190, 190, {190}}));
        QCOMPARE(on(191).streak, 190);
        QCOMPARE(on(192).streak, 0);
        win(192, 193);
        QCOMPARE(on(193), (Statistics{192, 192, 2, 190, {192}}));
    }

    void losingTodayEndsTheStreakButBeginningDoesNot()
    {
        win(0, 1);
        m_history->save(daily(day(2), {"cloud"}));
        QCOMPARE(on(2).streak, 2);
        m_history->save(givenUp(daily(day(2), {"cloud"})));
        QCOMPARE(on(2), (Statistics{3, 2, 0, 2, {2}}));
    }

    void aDailyWonAfterMidnightCountsForTheDayItBegan()
    {
        m_history->save(daily(day(0), {"cloud"}));
        GameRecord record = daily(day(0), {"cloud", "crane"});
        record.lastPlayedOn = day(1);
        m_history->save(record);
        QCOMPARE(on(1).streak, 1);
        QVERIFY(!m_history->find(dailyId("en", day(1))).value());
    }

    void lateAndArchiveWinsCountInTotalsOnly()
    {
        GameRecord late = daily(day(0), {"crane"});
        late.lastPlayedOn = day(2);
        GameRecord archive = daily(day(1), {"crane"});
        archive.begunOn = archive.lastPlayedOn = day(2);
        m_history->save(late);
        m_history->save(archive);
        win(2, 2);
        QCOMPARE(on(2), (Statistics{3, 3, 1, 1, {3}}));
    }

    void turningTheClockBackCountsNothingTwice()
    {
        win(0, 2);
        win(1, 2);
        QCOMPARE(on(1), (Statistics{3, 3, 2, 3, {3}}));
    }

    void languagesListsAndLengthsAreApart()
    {
        GameRecord own = practice("a", {"fish"}, {"fish", "en"});
        own.listPath = "/a.txt";
        for (const GameRecord &record : {own, practice("b", {"crane"}), daily(day(1), {"crane"}, "es")})
            m_history->save(record);
        win(0, 0);
        const QList<Category> expected{englishDailies(), {true, "es"}, englishPractice(), {false, "en", "/a.txt", 4}};
        QCOMPARE(m_history->categories().value(), expected);
        for (const Category &category : expected)
            QCOMPARE(m_history->statistics(category, day(1)).value(), (Statistics{1, 1, 1, 1, {1}}));
    }

    void aListCanBeCountedAcrossLengthsAndByTries()
    {
        m_history->save(givenUp(practice("a", {}, {"fish", "en", 4})));
        m_history->save(practice("b", {"crane"}));
        QCOMPARE(m_history->statistics({false, "en", {}, anyLength}, day(0)).value(), (Statistics{2, 1, 1, 1, {1}}));
        QCOMPARE(m_history->statistics({false, "en", {}, anyLength, 4}, day(0)).value(), (Statistics{1}));
        const QList<GameScore> scores = m_history->scores({false, "en", {}, anyLength}).value();
        QVERIFY(scores.size() == 2 && scores[0].attempts == 4 && scores[1].attempts == 6);
    }

    void theArchiveShowsEachOutcome()
    {
        win(0, 1);
        m_history->save(givenUp(daily(day(2), {})));
        m_history->save(daily(day(3), {"crane"}, "es"));
        m_history->save(daily(day(4), {"cloud"}));
        win(5, 5);
        const QMap<QDate, Outcome> expected{
            {day(1), Outcome::Won}, {day(2), Outcome::Lost}, {day(4), Outcome::Unfinished}};
        QCOMPARE(m_history->dailies("en", 1, day(1), day(4)).value(), expected);
    }
};

WORDLE_SUITE(StatisticsTest)
#include "statistics_test.moc"
