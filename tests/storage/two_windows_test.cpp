#include "storage/fixtures.h"
#include "storage/other_window.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace wordle;
using namespace wordle::test;

class TwoWindowsTest : public QObject
{
    Q_OBJECT

    static void launch(QProcess &window, const Home &home, const QString &name, int games)
    {
        window.start(QCoreApplication::applicationFilePath(),
                     {otherWindowOption, home.folder.path(), name, QString::number(games)});
    }

private slots:
    void aLockPutsASaveOffWithoutTrouble()
    {
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a, practice("b", {"cloud"})});
        Outsider other(home.history);
        other.run("BEGIN IMMEDIATE");
        std::optional<History> history(home.data);
        const auto b = history->save(practice("b", {"cloud", "crane"}));
        QCOMPARE(history->unsaved().games, QList{b});
        QCOMPARE(history->status(), HistoryStatus());
        QCOMPARE(history->count().value(), 2);
        QCOMPARE(history->latest(9).value(), (QList{b, a}));
        QCOMPARE(history->latest(1, 1).value(), QList{a});
        QCOMPARE(history->statistics(englishPractice(), day(0)).value().streak, 2);
        other.run("COMMIT");
        history.reset();
        QCOMPARE(home.games(), (QList{b, a}));
    }

    void aGameThatWasPutOffCanStillPart()
    {
        const Home home;
        home.fill({daily(day(0), {"cloud"})});
        History history(home.data);
        {
            Outsider other(home.history);
            other.run("BEGIN IMMEDIATE");
            history.save(daily(day(0), {"cloud", "react"}));
        }
        home.fill({daily(day(0), {"cloud", "crane"})});
        QVERIFY(history.retry());
        QCOMPARE(history.save(daily(day(0), {"cloud", "react", "crane"})).mode, Mode::Practice);
        QCOMPARE(home.games().size(), 2);
    }

    void twoProcessesLoseNoGameAndCountNoDailyTwice()
    {
        constexpr int games = 100;
        const Home home;
        std::array<QProcess, 2> windows;
        launch(windows[0], home, "first", games);
        launch(windows[1], home, "other", games);
        for (QProcess &window : windows) {
            QVERIFY(window.waitForFinished(120'000));
            QVERIFY(window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0);
        }
        const History history(home.data);
        QCOMPARE(history.statistics(englishDailies(), day(games)).value(),
                 (Statistics{games, games, games, games, {0, games}}));
        // Whoever came second to a daily has it as practice.
        QCOMPARE(history.statistics(englishPractice(), day(0)).value().winsByGuesses, (QList{0, games, 2 * games}));
    }

    void aMarkedGuessSurvivesAKill()
    {
        const Home home;
        QRandomGenerator chance(1);
        const int rounds = std::max(qEnvironmentVariableIntValue("WORDLE_KILL_ROUNDS"), 6);
        for (int round = 0; round < rounds; ++round) {
            std::array<QProcess, 2> windows;
            launch(windows[0], home, "first" + QString::number(round), 100'000);
            launch(windows[1], home, "other" + QString::number(round), 100'000);
            QMap<QString, int> marked;
            for (QProcess &window : windows) {
                QVERIFY(window.waitForReadyRead(60'000));
                QTest::qSleep(1 + chance.bounded(30));
                window.kill();
                window.waitForFinished();
                while (window.canReadLine()) {
                    const auto words = window.readLine().trimmed().split(' ');
                    marked[words.first()] = words.last().toInt();
                }
            }
            const History history(home.data);
            QVERIFY(!marked.isEmpty());
            for (const auto &[id, guesses] : marked.asKeyValueRange())
                QVERIFY2(history.find(id).value().value_or(GameRecord()).game.guesses().size() >= guesses,
                         qPrintable(id));
            QCOMPARE(history.status(), HistoryStatus());
        }
        QCOMPARE(Outsider(home.history).run("PRAGMA integrity_check").toString(), "ok");
    }
};

WORDLE_SUITE(TwoWindowsTest)
#include "two_windows_test.moc"
