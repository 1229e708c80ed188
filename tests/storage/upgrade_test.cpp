#include "storage/bad_disks.h"
#include "storage/fixtures.h"
#include "storage/other_window.h"
#include "storage/schema.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace wordle;
using namespace wordle::test;

class UpgradeTest : public QObject
{
    Q_OBJECT

    static constexpr int sampleGames = 6;

    static QString copyIn(const Home &home) { return home.folder.filePath("history-version-1.sqlite"); }
    static int versionOf(const QString &path) { return Outsider(path).run("PRAGMA user_version").toInt(); }
    static int rowsIn(const QString &path) { return Outsider(path).run("SELECT count(*) FROM games").toInt(); }

    /// The first release's history as a kill leaves it: the `extra` games are only in the write-ahead log.
    static void leaveFirstRelease(const Home &home, int extra)
    {
        const Home source;
        writeFile(source.history, contentsOf(samplePath("history-1.sqlite")));
        Outsider release(source.history);
        release.run("PRAGMA journal_mode = WAL");
        release.run("PRAGMA wal_autocheckpoint = 0");
        release.run(QString("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %1)"
                            " INSERT INTO games SELECT NULL, 'log' || i, kind, language, list, length, played_at,"
                            " score, daily_date, on_time, secret, replace(record, id, 'log' || i)"
                            " FROM games, n WHERE kind = 'code'")
                        .arg(extra));
        for (const char *ending : {"", "-wal"})
            writeFile(home.history + ending, contentsOf(source.history + ending));
    }

    static void launch(QProcess &window, const Home &home, const QString &name, int games)
    {
        window.start(QCoreApplication::applicationFilePath(),
                     {otherWindowOption, home.folder.path(), name, QString::number(games)});
    }

private slots:
    void gamesInTheLogAreKeptAndSoIsACopy()
    {
        const Home home;
        leaveFirstRelease(home, 3);
        const History history(home.data);
        QCOMPARE(history.latest(99).value().size(), sampleGames + 3);
        QCOMPARE(history.statistics({false, "en", {}, 4, 8}, day(0)).value().played, 1); // The new column is filled.
        QCOMPARE(history.status(), HistoryStatus());
        QCOMPARE(QDir(home.folder.path()).entryList(QDir::Files, QDir::Name),
                 (QStringList{"history-version-1.sqlite", "history.sqlite"}));
        QCOMPARE(versionOf(home.history), schemaVersion);
        QCOMPARE(Outsider(home.history).run("PRAGMA journal_mode").toString(), "delete");
        QCOMPARE(versionOf(copyIn(home)), 1);
        QCOMPARE(rowsIn(copyIn(home)), sampleGames + 3);
    }

    void noSharedMemoryIsNeeded()
    {
        for (const bool fromFirstRelease : {false, true}) {
            const Home home;
            if (fromFirstRelease)
                leaveFirstRelease(home, 3);
            QVERIFY(QDir().mkdir(home.history + "-shm")); // SQLite cannot map a folder.
            History history(home.data);
            history.save(practice("a", {"cloud"}));
            QCOMPARE(history.status().writing, Fault::None);
            QCOMPARE(rowsIn(home.history), fromFirstRelease ? sampleGames + 4 : 1);
        }
    }

    void aRowThatIsNoJsonDoesNotStopTheUpgrade()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        Outsider(home.history).run("UPDATE games SET record = '{' WHERE kind = 'code'");
        QCOMPARE(home.games().size(), sampleGames - 1);
        QCOMPARE(versionOf(home.history), schemaVersion);
    }

    void aFailedUpgradeChangesNothing()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        Outsider(home.history).run("CREATE TABLE rescues (x)"); // The migration's last statement now fails.
        History history(home.data);
        history.save(practice("a", {"cloud"}));
        QCOMPARE(history.status().writing, Fault::Unexpected);
        QCOMPARE(history.count().value(), sampleGames + 1);
        QCOMPARE(versionOf(home.history), 1);
        QCOMPARE(Outsider(home.history).run("SELECT count(*) FROM pragma_table_info('games')").toInt(), 12);
    }

    void aReadOnlyHistoryIsReadAsItIsAndUpgradedLater()
    {
#ifdef Q_OS_UNIX
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        Outsider(home.history).run("PRAGMA journal_mode = WAL");
        QFile::setPermissions(home.history, QFile::WriteOwner | QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        std::optional<History> history;
        {
            const auto readOnly = makeReadOnly(home.folder.path());
            history.emplace(home.data);
            history->save(practice("a", {"cloud"}));
            QVERIFY(history->status().writing != Fault::None);
            QCOMPARE(history->count().value(), sampleGames + 1);
            QCOMPARE(history->statistics(englishDailies(), day(1)).value().streak, 2);
            QCOMPARE(history->statistics({false, "en", {}, 4, 8}, day(0)).value().played, 1);
        }
        QVERIFY(history->retry());
        QCOMPARE(rowsIn(home.history), sampleGames + 1);
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }

    void theUpgradeWaitsForAWindowOfTheFirstRelease()
    {
        const Home home;
        leaveFirstRelease(home, 1);
        std::optional<Outsider> release(home.history);
        QCOMPARE(release->run("PRAGMA user_version").toInt(), 1);
        History history(home.data);
        history.save(practice("a", {"cloud"}));
        QVERIFY(!history.retry());
        QCOMPARE(history.status().writing, Fault::Locked);
        QCOMPARE(history.count().value(), sampleGames + 2);
        release.reset();
        QVERIFY(history.retry());
        QCOMPARE(rowsIn(home.history), sampleGames + 2);
    }

    void twoWindowsMayUpgradeAtOnce()
    {
        for (int round = 0; round < 5; ++round) {
            const Home home;
            leaveFirstRelease(home, 2000);
            std::array<QProcess, 2> windows;
            launch(windows[0], home, "first", 1);
            launch(windows[1], home, "other", 1);
            for (QProcess &window : windows) {
                QVERIFY(window.waitForFinished(120'000));
                QVERIFY(window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0);
            }
            QCOMPARE(rowsIn(home.history), sampleGames + 2000 + 4);
            QCOMPARE(rowsIn(copyIn(home)), sampleGames + 2000);
        }
    }

    void aKillDuringTheUpgradeLosesNothing()
    {
        constexpr int extra = 10'000;
        // Each of these files exists during one stage: leaving the log, keeping the copy, and migrating.
        const std::array stages{"history.sqlite-shm", "history-version-1.sqlite.part", "history-version-1.sqlite"};
        QRandomGenerator chance(1);
        int interrupted = 0;
        for (int round = 0; round < 9; ++round) {
            const Home home;
            leaveFirstRelease(home, extra);
            QProcess window;
            launch(window, home, "first", 0);
            while (!QFileInfo::exists(home.folder.filePath(stages.at(round % 3))) && !window.waitForFinished(1)) {
            }
            QTest::qSleep(1 + chance.bounded(round * 4 + 1));
            interrupted += window.state() == QProcess::Running && !window.waitForFinished(0);
            window.kill();
            window.waitForFinished();
            const History history(home.data);
            QCOMPARE(history.count().value(), sampleGames + extra);
            QCOMPARE(history.status(), HistoryStatus());
            QCOMPARE(Outsider(home.history).run("PRAGMA integrity_check").toString(), "ok");
            QCOMPARE(versionOf(home.history), schemaVersion);
            QCOMPARE(rowsIn(copyIn(home)), sampleGames + extra);
        }
        QVERIFY(interrupted > 0);
    }

    void theSecondVersionsSamplesOpen()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-2.sqlite")));
        const Home fromExport;
        QCOMPARE(fromExport.imported(samplePath("export-2.json")), TransferResult(4));
        QCOMPARE(home.games(), fromExport.games());
        for (const Home *opened : {&home, &fromExport}) {
            const History history(opened->data);
            QCOMPARE(reviewOf(history, dailyId("en", day(0))), (ReviewScore{88, 0}));
            QCOMPARE(history.statistics(englishDailies(), day(0)).value(),
                     (Statistics{101, 91, 8, 30, {0, 11, 40, 40}}));
            QCOMPARE(history.series("match").value().first().clue, "It wades.");
            QCOMPARE(history.series("match").value().last().series,
                     (Series{"match", 2, 0, 0, {}, {"Ann", "Íñigo"}, true}));
            QCOMPARE(history.series("run").value().first().series, (Series{"run", 1, 20, 1234, "earlier"}));
            QCOMPARE(history.series("run").value().first().entry, "der Hund");
        }
    }
};

WORDLE_SUITE(UpgradeTest)
#include "upgrade_test.moc"
