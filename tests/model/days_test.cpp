#include "support/computer.h"

#include <QTimeZone>

using namespace wordle;
using test::Computer;

class DaysTest : public QObject
{
    Q_OBJECT

    static Statistics dailies(const Computer &computer)
    {
        return computer.session->history().statistics({true, "en", {}, classicLength}, computer.now.date()).value();
    }

private slots:
    void theLocalDateAloneChoosesThePuzzle()
    {
        // Just after each midnight in New York, around the day that had 23 hours; then late evening in Chicago.
        Computer computer;
        QSet<QString> secrets;
        for (const char *time : {"2024-03-09T00:00:01-05:00", "2024-03-10T00:00:01-05:00", "2024-03-11T00:00:01-04:00",
                                 "2026-06-15T23:00:00-05:00"}) {
            computer.now = QDateTime::fromString(time, Qt::ISODate);
            computer.relaunch();
            QCOMPARE(computer.record().dailyDate.toString(Qt::ISODate), QString(time).left(10));
            secrets += computer.secret();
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
        Computer computer;
        computer.now.setTime({23, 59});
        computer.relaunch();
        computer.guess("moist");
        computer.now = computer.now.addSecs(120);
        computer.session->refresh();
        QCOMPARE(computer.record().dailyDate, QDate(2026, 6, 15));
        computer.guess(computer.secret());
        QCOMPARE(dailies(computer).streak, 1);
        computer.relaunch();
        QVERIFY(computer.record().dailyDate == QDate(2026, 6, 16) && computer.model().isPlaying());
    }

    void anUntouchedDailyTurnsOverByItself()
    {
        Computer computer;
        computer.now.setTime({23, 59, 59, 900});
        computer.relaunch();
        computer.now = computer.now.addSecs(1);
        QTRY_COMPARE(computer.record().dailyDate, QDate(2026, 6, 16));
    }

    void aDailyIsPlayedOnce()
    {
        Computer computer;
        computer.relaunch();
        computer.guess(computer.secret());
        computer.relaunch();
        QCOMPARE(computer.record().mode, Mode::Practice);
        computer.relaunch({.daily = true});
        QCOMPARE(computer.model().game().outcome(), Outcome::Won);
    }

    void theArchiveMakesNoStreakAndHidesTheFuture()
    {
        Computer computer;
        computer.relaunch();
        computer.session->playDaily({2026, 6, 14});
        computer.guess(computer.secret());
        computer.session->playDaily({2026, 6, 16});
        QCOMPARE(computer.record().dailyDate, QDate(2026, 6, 14));
        QCOMPARE(dailies(computer).streak, 0);
    }

    void launchResumesOnlyTodaysGame()
    {
        Computer computer;
        computer.relaunch({.seed = 1234});
        computer.guess("moist");
        const QString id = computer.record().id;
        computer.relaunch();
        QCOMPARE(computer.record().id, id);
        computer.now = computer.now.addDays(1);
        computer.relaunch();
        QCOMPARE(computer.record().mode, Mode::Daily);
    }

    void aSpanishSystemPlaysSpanish()
    {
        Computer computer;
        computer.systemLanguage = "es-MX";
        computer.relaunch();
        QCOMPARE(computer.record().id, "daily-es-2026-06-15");
    }

    void aNewcomerStartsInTheSystemsLanguageAndAPlayerKeepsTheirs()
    {
        Computer newcomer;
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

        Computer player;
        player.systemLanguage = "de-AT";
        player.install("released-1.0", {"history.sqlite"});
        player.relaunch({.daily = true});
        QCOMPARE(player.record().id, "daily-en-2026-06-15");
    }

    void twoWindowsLoseNoGuessAndCountADailyOnce()
    {
        Computer computer;
        computer.relaunch();
        const auto other = computer.anotherSession();
        launch(*other, {});
        computer.guess("moist");
        other->refresh();
        QCOMPARE(other->model().record().game.guessTexts(), QStringList{"moist"});

        computer.guess(computer.secret());
        other->model().type("cloud");
        other->model().submit();
        QCOMPARE(computer.session->history().find(other->model().record().id).value()->game.guessTexts(),
                 QStringList({"moist", "cloud"}));
        QCOMPARE(computer.session->history().count().value(), 2);
        QCOMPARE(dailies(computer).played, 1);
    }
};

WORDLE_SUITE(DaysTest)
#include "days_test.moc"
