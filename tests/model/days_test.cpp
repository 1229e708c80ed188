#include "support/table.h"

using namespace wordle;
using test::Table;

class DaysTest : public QObject
{
    Q_OBJECT

    static Statistics dailies(const Table &table)
    {
        return table.session->history().statistics({true, "en", {}, classicLength}, table.now.date());
    }

private slots:
    void theLocalDateAloneChoosesThePuzzle()
    {
        // Just after each midnight in New York, around the day that had 23 hours; then late evening in Chicago.
        Table table;
        QSet<QString> secrets;
        for (const char *time : {"2024-03-09T00:00:01-05:00", "2024-03-10T00:00:01-05:00", "2024-03-11T00:00:01-04:00",
                                 "2026-06-15T23:00:00-05:00"}) {
            table.now = QDateTime::fromString(time, Qt::ISODate);
            table.relaunch();
            QCOMPARE(table.record().dailyDate.toString(Qt::ISODate), QString(time).left(10));
            secrets += table.secret();
        }
        QCOMPARE(secrets.size(), 4);
    }

    void midnightIsFoundOnAShortDay()
    {
        const QTimeZone newYork("America/New_York");
        if (!newYork.isValid())
            QSKIP("This system has no time zone data");
        const Clock clock([&] { return QDateTime({2024, 3, 10}, {0, 0}, newYork); });
        QCOMPARE(clock.millisecondsToMidnight(), 23 * 3'600'000);
    }

    void aDailyWonAfterMidnightCountsForItsDay()
    {
        Table table;
        table.now.setTime({23, 59});
        table.relaunch();
        table.guess("moist");
        table.now = table.now.addSecs(120);
        table.session->clock().check();
        QCOMPARE(table.record().dailyDate, QDate(2026, 6, 15));
        table.guess(table.secret());
        QCOMPARE(dailies(table).streak, 1);
        table.relaunch();
        QVERIFY(table.record().dailyDate == QDate(2026, 6, 16) && table.model().isPlaying());
    }

    void anUntouchedDailyTurnsOverByItself()
    {
        Table table;
        table.now.setTime({23, 59, 59, 900});
        table.relaunch();
        table.now = table.now.addSecs(1);
        QTRY_COMPARE(table.record().dailyDate, QDate(2026, 6, 16));
    }

    void aDailyIsPlayedOnce()
    {
        Table table;
        table.relaunch();
        table.guess(table.secret());
        table.relaunch();
        QCOMPARE(table.record().kind, GameKind::Practice);
        table.relaunch({.daily = true});
        QCOMPARE(table.model().game().outcome(), Outcome::Won);
    }

    void theArchiveMakesNoStreakAndHidesTheFuture()
    {
        Table table;
        table.relaunch();
        table.session->playDaily({2026, 6, 14});
        table.guess(table.secret());
        table.session->playDaily({2026, 6, 16});
        QCOMPARE(table.record().dailyDate, QDate(2026, 6, 14));
        QCOMPARE(dailies(table).streak, 0);
    }

    void launchResumesOnlyTodaysGame()
    {
        Table table;
        table.relaunch({.seed = 1234});
        table.guess("moist");
        const QString id = table.record().id;
        table.relaunch();
        QCOMPARE(table.record().id, id);
        table.now = table.now.addDays(1);
        table.relaunch();
        QCOMPARE(table.record().kind, GameKind::Daily);
    }

    void aSpanishSystemPlaysSpanish()
    {
        Table table;
        table.systemLanguage = "es-MX";
        table.relaunch();
        QCOMPARE(table.record().id, "daily-es-2026-06-15");
    }

    void aNewcomerStartsInTheSystemsLanguageAndAPlayerKeepsTheirs()
    {
        Table newcomer;
        newcomer.systemLanguage = "de-AT";
        newcomer.relaunch();
        newcomer.model().giveUp();
        newcomer.relaunch({.daily = true});
        QCOMPARE(newcomer.record().id, "daily-de-2026-06-15");
        newcomer.session->useBuiltin("pl");
        QCOMPARE(newcomer.record().id, "daily-pl-2026-06-15");
        newcomer.change([](OptionsChange &change) { change.language = "sv"; });
        newcomer.relaunch();
        QCOMPARE(newcomer.record().id, "daily-sv-2026-06-15");

        Table player;
        player.systemLanguage = "de-AT";
        QVERIFY(QFile::copy(WORDLE_SOURCE_DIR "/tests/storage/samples/released-1.0/history.sqlite",
                            player.folder.filePath("history.sqlite")));
        player.relaunch({.daily = true});
        QCOMPARE(player.record().id, "daily-en-2026-06-15");
    }

    void twoWindowsLoseNoGuessAndCountADailyOnce()
    {
        Table table;
        table.relaunch();
        const auto other = table.anotherSession();
        launch(*other, {});
        table.guess("moist");
        other->recorder().catchUp();
        QCOMPARE(other->model().record().guesses, QStringList{"moist"});

        table.guess(table.secret());
        other->model().type("cloud");
        other->model().submit();
        QCOMPARE(table.session->history().find(other->model().record().id)->guesses, QStringList({"moist", "cloud"}));
        QCOMPARE(table.session->history().count(), 2);
        QCOMPARE(dailies(table).played, 1);
    }
};

WORDLE_SUITE(DaysTest)
#include "days_test.moc"
