#include "storage/bad_disks.h"
#include "storage/fixtures.h"

#include <QDir>

using namespace wordle;
using namespace wordle::test;

/// A history that has gone, or cannot be read, is not an empty one.
class MissingTest : public QObject
{
    Q_OBJECT

    static constexpr int games = 500;

    std::unique_ptr<Home> m_home;
    std::unique_ptr<QTemporaryDir> m_elsewhere;
    QByteArray m_backup;

    [[nodiscard]] QString away() const { return m_elsewhere->filePath("away"); }
    [[nodiscard]] bool backupIsWhole() const { return contentsOf(m_home->file) == m_backup; }

private slots:
    void init()
    {
        m_home = std::make_unique<Home>();
        m_elsewhere = std::make_unique<QTemporaryDir>();
        m_home->file = m_elsewhere->filePath("backup.json");
        m_home->fillMany(games);
        QCOMPARE(m_home->exported(), TransferResult(games));
        m_backup = contentsOf(m_home->file);
    }

    void everyQuestionAndEveryChangeFails_data()
    {
        QTest::addColumn<bool>("isEmptied");
        QTest::newRow("the folder is renamed") << false;
        QTest::newRow("the file is cut to nothing") << true;
    }

    void everyQuestionAndEveryChangeFails()
    {
        QFETCH(const bool, isEmptied);
        History running(m_home->data);
        QVERIFY(isEmptied ? QFile::resize(m_home->history, 0) : QDir().rename(m_home->folder.path(), away()));
        History launchedLater(m_home->data);

        for (History *history : {&running, &launchedLater}) {
            const QList faults{history->count().fault(),
                               history->find("many-1").fault(),
                               history->latest(1).fault(),
                               history->dailies("en", 1, day(0), day(1)).fault(),
                               history->recentSecrets(englishPractice(), 1).fault(),
                               history->series("run").fault(),
                               history->latestSeries(Mode::Match).fault(),
                               history->list("words").fault(),
                               history->categories().fault(),
                               history->scores(englishPractice()).fault(),
                               history->statistics(englishDailies(), day(0)).fault(),
                               history->totals("en").fault(),
                               history->clear().fault(),
                               history->setTotals({"en", day(0), {1, 1}}),
                               history->status().reading};
            QCOMPARE(faults, QList<Fault>(faults.size(), Fault::Missing));
        }
        QCOMPARE(m_home->exported(), TransferResult(Fault::Missing));
        QCOMPARE(m_home->imported(m_home->file), TransferResult(Fault::Missing));
        QVERIFY(backupIsWhole());
        QCOMPARE(QFileInfo::exists(m_home->folder.path()), isEmptied);
    }

    void aFolderThatMayNotBeEnteredIsNoEmptyOne()
    {
#ifdef Q_OS_UNIX
        const DataFolder unnoted(m_home->folder.path(), m_elsewhere->filePath("no notes"));
        {
            const auto closed = restrictFolder(m_home->folder.path(), {});
            QCOMPARE(History(unnoted).clear().fault(), Fault::CannotOpen);
            QCOMPARE(m_home->exported(), TransferResult(Fault::CannotOpen));
        }
        QVERIFY(backupIsWhole());
        QCOMPARE(m_home->games().size(), games);
#else
        QSKIP("Only on Unix do a folder's permissions stop reading.");
#endif
    }

    void aGameWaitsForAnUnmountedFolderAndJoinsTheRest()
    {
        History history(m_home->data);
        QVERIFY(QDir().rename(m_home->folder.path(), away()) && QDir().mkdir(m_home->folder.path()));
        history.save(practice("new", {"crane"}));
        QCOMPARE(history.status(), (HistoryStatus{Fault::Missing, Fault::Missing}));
        QVERIFY(history.folder().keepPasted("crane slate", "Pasted list").isEmpty());

        QVERIFY(QDir().rmdir(m_home->folder.path()) && QDir().rename(away(), m_home->folder.path()));
        const QSignalSpy changed(&history, &History::changed);
        QTRY_COMPARE(history.status(), HistoryStatus());
        QCOMPARE(changed.size(), 1);
        QCOMPARE(m_home->games().size(), games + 1);
    }

    void aPlayerCanStartAfreshAndStillKeepsTheBackup()
    {
        QVERIFY(QDir(m_home->folder.path()).removeRecursively());
        History history(m_home->data);
        const GameRecord game = history.save(practice("new", {"crane"}));
        QCOMPARE(history.startAfresh(), Fault::None);
        QCOMPARE(history.status(), HistoryStatus());
        QCOMPARE(m_home->games(), QList{game});

        QCOMPARE(m_home->exported(), TransferResult(TransferProblem::WouldLoseGames));
        QVERIFY(backupIsWhole());
        QCOMPARE(m_home->imported(m_home->file), TransferResult(games));
        QCOMPARE(m_home->exported(), TransferResult(games + 1));
    }

    void startingAfreshLeavesAHistoryThatIsBack()
    {
        QCOMPARE(History(m_home->data).startAfresh(), Fault::None);
        QCOMPARE(m_home->games().size(), games);
    }

    void aBackupOutlastsAnEarlierRescueThatLostGames()
    {
        QVERIFY(QFile::resize(m_home->history, QFileInfo(m_home->history).size() / 2));
        {
            const History launch(m_home->data);
            QVERIFY(launch.count().value() < games && wasRescued(launch));
        }
        QCOMPARE(m_home->exported(), TransferResult(TransferProblem::WouldLoseGames));
        QVERIFY(backupIsWhole());
    }

    void anExportKeepsAFileThatHasMoreMovesOrCannotBeChecked()
    {
        const Home home;
        home.fill({practice("a", {"cloud"})});
        const QByteArray further = exportOf({practice("a", {"cloud", "react"})});
        for (const QByteArray &earlier : {further, further.chopped(9)}) {
            writeFile(home.file, earlier);
            QCOMPARE(home.exported(), TransferResult(TransferProblem::WouldLoseGames));
            QCOMPARE(contentsOf(home.file), earlier);
        }
        for (const QByteArray &earlier : {exportOf({practice("a", {})}), QByteArray("Not an export.")}) {
            writeFile(home.file, earlier);
            QCOMPARE(home.exported(), TransferResult(1));
        }
    }

    void clearingLeavesNoGameInAnyFile()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        QVERIFY(!home.games().isEmpty()); // The upgrade keeps a copy.
        writeFile(home.history, contentsOf(home.history).replace(0, 16, "not a database!!"));
        History history(home.data);
        QVERIFY(wasRescued(history) && !home.data.keepPasted("crane slate", "Pasted list").isEmpty());

        QCOMPARE(history.clear().value(), QStringList());
        QCOMPARE(QDir(home.folder.path()).entryList(QDir::Files), QStringList{"history.sqlite"});
        QVERIFY(home.data.pastedLists().isEmpty() && !contentsOf(home.history).contains("crane"));
        QCOMPARE(history.status(), HistoryStatus());
    }

    void clearingNamesWhatItCouldNotRemove()
    {
#ifdef Q_OS_UNIX
        const QString list = m_home->data.keepPasted("crane slate", "Pasted list");
        const auto everyone = QFile::Permissions(0x7777);
        QVERIFY(QFile::setPermissions(m_home->folder.path(), everyone) &&
                QFile::setPermissions(m_home->history, everyone));
        const auto readOnly = makeReadOnly(m_home->folder.filePath("lists"));
        History history(m_home->data);
        QCOMPARE(history.clear().value(), QStringList{list});
        QCOMPARE(history.count().value(), 0);
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }
};

WORDLE_SUITE(MissingTest)
#include "missing_test.moc"
