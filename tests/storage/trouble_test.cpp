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
        History history(home.file + "/history.sqlite");
        history.save(practice("a", {"cloud"}));
        const auto b = history.save(practice("b", {"cloud"}));
        const auto a = history.save(practice("a", {"cloud", "crane"}));
        QCOMPARE(history.trouble(), HistoryTrouble::NotSaving);
        QCOMPARE(history.latest(9), (QList{a, b}));
        QCOMPARE(history.recentSecrets(englishPractice(), 1), QStringList{"crane"});
        QVERIFY(!history.flush());
        QFile::remove(home.file);
        QVERIFY(history.flush());
        QCOMPARE(history.trouble(), HistoryTrouble::None);
        QCOMPARE(History(history.path()).latest(9), (QList{a, b}));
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
        std::optional<History> history(home.history);
        if (stored > 0)
            history->save(practice("a", {"crane"}));
        if (!whileOpen)
            history.reset();
        const auto game = practice("b", {"crane"});
        const auto [trouble, played] = [&] { // Nothing is checked in here, as the test's log may be a file too.
            const auto full = fillTheDisk();
            if (!history)
                history.emplace(home.history);
            history->save(game);
            return std::pair(history->trouble(), history->statistics(englishPractice(), day(0)).played);
        }();
        QCOMPARE(trouble, HistoryTrouble::NotSaving);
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
        if (QFile(home.file).open(QIODevice::WriteOnly))
            QSKIP("This user can write to any folder.");
        History history(home.history);
        const auto b = history.save(practice("b", {"cloud"}));
        QCOMPARE(history.trouble(), HistoryTrouble::NotSaving);
        QCOMPARE(history.latest(9), (QList{b, a}));
        QVERIFY(!history.clear());
        QCOMPARE(history.fault(), Fault::ReadOnly);
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }

    void anExportIncludesUnsavedGames()
    {
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a, practice("b", {"cloud"})});
        History history(home.history);
        Outsider other(home.history);
        other.run("BEGIN IMMEDIATE");
        const auto b = history.save(practice("b", {"cloud", "react"}));
        const auto c = history.save(practice("c", {"cloud"}));
        QCOMPARE(history.fault(), Fault::Locked);

        const Home rescued;
        QCOMPARE(exportUnsaved(history, home.file), TransferResult(2));
        QCOMPARE(rescued.imported(home.file), TransferResult(2));
        QCOMPARE(rescued.games(), (QList{c, b}));
        const Home whole;
        Progress progress;
        QCOMPARE(exportHistory(home.history, home.file, progress, history.pending()), TransferResult(3));
        QCOMPARE(whole.imported(home.file), TransferResult(3));
        QCOMPARE(whole.games(), (QList{c, b, a}));
    }

    void unsavedGamesAreAnsweredWhileTheFileCannotEvenBeRead()
    {
        const Home home;
        const auto a = practice("a", {"crane"});
        home.fill({a});
        History history(home.history);
        Outsider other(home.history);
        other.run("BEGIN EXCLUSIVE");
        const auto b = history.save(practice("b", {"cloud"}));
        QCOMPARE(history.latest(9), QList{b});
        other.run("COMMIT");
        QCOMPARE(history.latest(9), (QList{b, a}));
        QVERIFY(history.flush());
        QCOMPARE(history.fault(), Fault::None);
    }

    void aDamagedFileIsSetAsideEveryTime()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        const QByteArray sound = contentsOf(home.history);
        QMap<QString, QByteArray> setAside;
        for (const QByteArray &damaged : {QByteArray(5000, 'x'), sound.left(6000), withRuinedPages(sound)}) {
            writeFile(home.history, damaged);
            History history(home.history);
            const auto game = history.save(practice("b", {"cloud"}));
            QCOMPARE(history.trouble(), HistoryTrouble::SetAside);
            QCOMPARE(home.games(), QList{game});
            setAside[history.setAsidePath()] = damaged;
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
            History history(home.history);
            QVERIFY(history.latest(1).isEmpty());
            QCOMPARE(history.fault(), Fault::Unexpected);
            const auto game = history.save(practice("b", {"cloud"}));
            QCOMPARE(history.latest(9), QList{game});
            QCOMPARE(history.trouble(), HistoryTrouble::NotSaving);
            QVERIFY(!history.rescue());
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
        const History history(home.history);
        QCOMPARE(history.trouble(), HistoryTrouble::None);
        QCOMPARE(history.count(), 0);
        QCOMPARE(history.trouble(), HistoryTrouble::SetAside);
        QVERIFY(!log.isEmpty());
        QCOMPARE(contentsOf(history.setAsidePath() + "-wal"), log);
    }

    void twoWindowsSetADamagedFileAsideOnce()
    {
        const Home home;
        home.fill({practice("a", {"crane"})});
        writeFile(home.history, withRuinedPages(contentsOf(home.history)));
        History first(home.history);
        History second(home.history);
        first.save(practice("b", {"crane"}));
        second.save(practice("c", {"crane"}));
        QVERIFY(first.flush()); // Windows cannot move the file until both have let go of it.
        QCOMPARE(home.games().size(), 2);
        QCOMPARE(second.trouble(), HistoryTrouble::SetAside);
        QCOMPARE(first.setAsidePath(), second.setAsidePath());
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
            History history(home.history);
            QCOMPARE(history.trouble(), HistoryTrouble::Newer);
            const auto game = history.save(practice("b", {"cloud"}));
            QCOMPARE(history.latest(9), QList{game});
            QVERIFY(!history.clear());
            QCOMPARE(history.trouble(), HistoryTrouble::Newer);
        }
        QCOMPARE(home.exported(), TransferResult(TransferProblem::Newer));
        QCOMPARE(home.imported(samplePath("export-1.json")), TransferResult(TransferProblem::CannotWrite));
        for (const char *ending : {"", "-wal"})
            QCOMPARE(contentsOf(home.history + ending), contentsOf(source.history + ending));
    }

    void anUpgradeDuringPlayStopsTheSaving()
    {
        const Home home;
        History history(home.history);
        history.save(practice("a", {"crane"}));
        Outsider laterRelease(home.history);
        laterRelease.run(QString("PRAGMA user_version = %1").arg(schemaVersion + 1));
        history.save(practice("b", {"crane"}));
        QCOMPARE(history.trouble(), HistoryTrouble::Newer);
        QCOMPARE(laterRelease.run("SELECT count(*) FROM games").toInt(), 1);
    }
};

WORDLE_SUITE(TroubleTest)
#include "trouble_test.moc"
