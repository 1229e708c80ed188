#include "storage/bad_disks.h"
#include "storage/fixtures.h"
#include "storage/schema.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// Leaves the header and the schema whole, so that the file still opens.
QByteArray withRuinedPages(const QByteArray &database)
{
    return database.left(4096).leftJustified(database.size(), 'x');
}

} // namespace

class TroubleTest : public QObject
{
    Q_OBJECT

private slots:
    void gamesWaitInMemoryUntilTheFolderWorks()
    {
        const Home home;
        writeFile(home.file, "A file cannot be a folder.");
        History history({home.file, home.noteFolder.path()});
        history.save(practice("a", {"cloud"}));
        const auto b = history.save(practice("b", {"cloud"}));
        const auto a = history.save(practice("a", {"cloud", "crane"}));
        QVERIFY(history.status().writing != Fault::None);
        QCOMPARE(history.latest(9).value(), (QList{a, b}));
        QCOMPARE(history.recentSecrets(englishPractice(), 1).value(), QStringList{"crane"});
        QVERIFY(!history.retry());
        QFile::remove(home.file);
        QVERIFY(history.retry());
        QCOMPARE(history.status(), HistoryStatus());
        QCOMPARE(History(history.folder()).latest(9).value(), (QList{a, b}));
    }

    void aFullDiskLosesNothing_data()
    {
        QTest::addColumn<int>("stored");
        QTest::addColumn<bool>("whileOpen");
        QTest::newRow("before the first game") << 0 << false;
        QTest::newRow("at launch") << 1 << false;
        QTest::newRow("during play") << 1 << true;
    }

    void aFullDiskLosesNothing()
    {
#ifdef Q_OS_UNIX
        QFETCH(const int, stored);
        QFETCH(const bool, whileOpen);
        const Home home;
        writeFile(home.file, "An earlier export.");
        std::optional<History> history(home.data);
        if (stored > 0)
            history->save(practice("a", {"crane"}));
        if (!whileOpen)
            history.reset();
        const auto game = practice("b", {"crane"});
        const auto [trouble, played] = [&] { // Nothing is checked in here, as the test's log may be a file too.
            const auto full = fillTheDisk();
            if (!history)
                history.emplace(home.data);
            history->save(game);
            return std::pair(history->status().writing, history->statistics(englishPractice(), day(0)).value().played);
        }();
        QVERIFY(trouble != Fault::None);
        QCOMPARE(played, stored + 1);
        history.reset();
        QCOMPARE(home.games().size(), stored + 1);
        QCOMPARE(home.games().first(), game);
#else
        QSKIP("Only Unix can limit the size of a process's files.");
#endif
    }

    void aFullDiskKeepsTheEarlierExport()
    {
#ifdef Q_OS_UNIX
        const Home home;
        GameRecord wordy = practice("a", {"crane"});
        wordy.meaning = QString(2000, 'x');
        home.fill({wordy});
        writeFile(home.file, "An earlier export.");
        const TransferResult result = [&] {
            const auto full = fillTheDisk();
            return home.exported();
        }();
        QCOMPARE(result, TransferResult(TransferProblem::CannotWrite));
        QCOMPARE(contentsOf(home.file), "An earlier export.");
#else
        QSKIP("Only Unix can limit the size of a process's files.");
#endif
    }

    void aReadOnlyFolderIsStillRead()
    {
#ifdef Q_OS_UNIX
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a});
        QFile::setPermissions(home.history, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        const auto readOnly = makeReadOnly(home.folder.path());
        History history(home.data);
        const auto b = history.save(practice("b", {"cloud"}));
        QVERIFY(history.status().writing != Fault::None);
        QCOMPARE(history.latest(9).value(), (QList{b, a}));
        QCOMPARE(history.clear().fault(), Fault::ReadOnly);
        QCOMPARE(history.status().writing, Fault::ReadOnly);
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }

    void anExportIncludesUnsavedGames()
    {
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a, practice("b", {"cloud"})});
        History history(home.data);
        Outsider other(home.history);
        other.run("BEGIN IMMEDIATE");
        const auto b = history.save(practice("b", {"cloud", "react"}));
        const auto c = history.save(practice("c", {"cloud"}));
        QVERIFY(!history.retry());
        QCOMPARE(history.status().writing, Fault::Locked);

        const Home rescued;
        Progress progress;
        QCOMPARE(exportUnsaved(home.data, history.unsaved(), home.file, progress), TransferResult(2));
        QCOMPARE(rescued.imported(home.file), TransferResult(2));
        QCOMPARE(rescued.games(), (QList{c, b}));
        const Home whole;
        QCOMPARE(exportHistory(home.data, history.unsaved(), home.file, progress), TransferResult(3));
        QCOMPARE(whole.imported(home.file), TransferResult(3));
        QCOMPARE(whole.games(), (QList{c, b, a}));
    }

    void unsavedGamesAreNotTakenForTheWholeHistory()
    {
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a});
        History history(home.data);
        Outsider other(home.history);
        other.run("BEGIN EXCLUSIVE");
        const auto b = history.save(practice("b", {"cloud"}));
        QCOMPARE(history.latest(9).fault(), Fault::Locked);
        QCOMPARE(history.find("b").value(), b);
        other.run("COMMIT");
        QCOMPARE(history.latest(9).value(), (QList{b, a}));
        QVERIFY(history.retry());
        QCOMPARE(history.status().writing, Fault::None);
    }

    void aDamagedFileIsSetAsideEveryTime()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        const QByteArray sound = contentsOf(home.history);
        QMap<QString, QByteArray> setAside;
        for (const QByteArray &damaged : {QByteArray(5000, 'x'), sound.left(6000), withRuinedPages(sound)}) {
            writeFile(home.history, damaged);
            History history(home.data);
            const auto game = history.save(practice("b", {"cloud"}));
            QVERIFY(wasRescued(history));
            QCOMPARE(home.games(), QList{game});
            setAside[history.status().rescue->asidePath] = damaged;
        }
        QCOMPARE(setAside.size(), 3);
        for (const auto &[path, bytes] : setAside.asKeyValueRange())
            QCOMPARE(contentsOf(path), bytes);
    }

    void aDatabaseOfAnotherShapeIsReportedAndStays()
    {
        for (const char *change : {"PRAGMA user_version = 0", "ALTER TABLE games RENAME TO other",
                                   "ALTER TABLE games RENAME COLUMN record TO other"}) {
            const Home home;
            home.fill({practice("a", {"crane"})});
            Outsider(home.history).run(change);
            const QByteArray before = contentsOf(home.history);
            History history(home.data);
            QCOMPARE(history.latest(1).fault(), Fault::Unexpected);
            const auto game = history.save(practice("b", {"cloud"}));
            QCOMPARE(history.unsaved().games, QList{game});
            QVERIFY(history.status().writing != Fault::None);
            QVERIFY(!history.status().rescue);
            QCOMPARE(contentsOf(home.history), before);
        }
    }

    void damageFoundLaterTakesTheLogWithIt()
    {
        const Home source;
        source.fill({practice("a", {"crane"})});
        Outsider writer(source.history);
        writer.run("PRAGMA journal_mode = WAL");
        writer.run("PRAGMA application_id = 7");
        const QByteArray log = contentsOf(source.history + "-wal");
        const Home home;
        writeFile(home.history, withRuinedPages(contentsOf(source.history)));
        writeFile(home.history + "-wal", log);
        const History history(home.data);
        QCOMPARE(history.status(), HistoryStatus());
        QCOMPARE(history.count().value(), 0);
        QVERIFY(wasRescued(history));
        QVERIFY(!log.isEmpty());
        QCOMPARE(contentsOf(history.status().rescue->asidePath + "-wal"), log);
    }

    void twoWindowsSetADamagedFileAsideOnce()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        writeFile(home.history, withRuinedPages(contentsOf(home.history)));
        History first(home.data);
        History second(home.data);
        first.save(practice("b", {"crane"}));
        second.save(practice("c", {"crane"}));
        QVERIFY(first.retry()); // Windows cannot move the file until both have let go of it.
        QCOMPARE(home.games().size(), 2);
        QVERIFY(wasRescued(second));
        QCOMPARE(first.status().rescue->asidePath, second.status().rescue->asidePath);
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        const Home source;
        source.fill({practice("a", {"crane"})});
        Outsider laterRelease(source.history);
        laterRelease.run("PRAGMA journal_mode = WAL");
        laterRelease.run(QString("PRAGMA user_version = %1").arg(schemaVersion + 1));
        const Home home; // As a later release leaves it when killed: the new version is only in the log.
        for (const char *ending : {"", "-wal"})
            writeFile(home.history + ending, contentsOf(source.history + ending));
        {
            History history(home.data);
            QCOMPARE(history.status().reading, Fault::Newer);
            const auto game = history.save(practice("b", {"cloud"}));
            QCOMPARE(history.unsaved().games, QList{game});
            QCOMPARE(history.clear().fault(), Fault::Newer);
            QCOMPARE(history.status().reading, Fault::Newer);
        }
        QCOMPARE(home.exported(), TransferResult(Fault::Newer));
        QCOMPARE(home.imported(samplePath("export-1.json")), TransferResult(Fault::Newer));
        for (const char *ending : {"", "-wal"})
            QCOMPARE(contentsOf(home.history + ending), contentsOf(source.history + ending));
    }

    void anUpgradeDuringPlayStopsTheSaving()
    {
        const Home home;
        History history(home.data);
        history.save(practice("a", {"crane"}));
        Outsider laterRelease(home.history);
        laterRelease.run(QString("PRAGMA user_version = %1").arg(schemaVersion + 1));
        history.save(practice("b", {"crane"}));
        QCOMPARE(history.status().reading, Fault::Newer);
        QCOMPARE(laterRelease.run("SELECT count(*) FROM games").toInt(), 1);
    }
};

WORDLE_SUITE(TroubleTest)
#include "trouble_test.moc"
