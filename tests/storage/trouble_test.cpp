#include "storage/fixtures.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace wordle;
using namespace wordle::test;

namespace {

#ifdef Q_OS_UNIX
/// While the result lives, no file can be written past its first kilobyte, even by root.
auto fillTheDisk()
{
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit full{1024, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

/// While the result lives, the folder can only be read. Root may write anywhere, so it plays as another user.
auto makeReadOnly(const QString &folder)
{
    const auto readable =
        QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(folder, readable);
    const bool wasRoot = geteuid() == 0 && seteuid(65534) == 0;
    return qScopeGuard([=] {
        if (wasRoot && seteuid(0) != 0)
            qFatal("Cannot become root again");
        QFile::setPermissions(folder, readable | QFile::WriteOwner);
    });
}
#endif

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
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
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

    void aDatabaseOfAnotherShapeIsSetAside()
    {
        for (const char *change : {"PRAGMA user_version = 0", "ALTER TABLE games RENAME TO other",
                                   "ALTER TABLE games RENAME COLUMN record TO other"}) {
            const Home home;
            home.fill({practice("a", {"crane"})});
            Outsider(home.history).run(change);
            const History history(home.history);
            QVERIFY(history.latest(1).isEmpty());
            QCOMPARE(history.trouble(), HistoryTrouble::SetAside);
        }
    }

    void damageFoundLaterTakesTheLogWithIt()
    {
        const Home source;
        source.fill({practice("a", {"crane"})});
        Outsider writer(source.history);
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
        laterRelease.run("PRAGMA user_version = 2");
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
        laterRelease.run("PRAGMA user_version = 2");
        history.save(practice("b", {"crane"}));
        QCOMPARE(history.trouble(), HistoryTrouble::Newer);
        QCOMPARE(laterRelease.run("SELECT count(*) FROM games").toInt(), 1);
    }
};

WORDLE_SUITE(TroubleTest)
#include "trouble_test.moc"
