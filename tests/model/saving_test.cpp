#include "storage/bad_disks.h"
#include "storage/fixtures.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

class SavingTest : public QObject
{
    Q_OBJECT

    static HistoryStatus statusOf(const Computer &computer) { return computer.session->history().status(); }

private slots:
    void aGameResumesAfterTheClockWasInTheFuture()
    {
        Computer computer;
        const QDateTime right = std::exchange(computer.now, QDateTime(QDate(2030, 1, 1), QTime(12, 0)));
        computer.relaunch();
        computer.guess("moist");

        computer.now = right;
        computer.relaunch();
        computer.session->playPractice();
        computer.guess("xylyl");
        const GameRecord begun = computer.record();
        QVERIFY(begun.isBegun());
        computer.relaunch();
        QCOMPARE(computer.record().id, begun.id);
    }

    void aFolderThatWasReadOnlyAtLaunchLosesNoGuess()
    {
#ifdef Q_OS_UNIX
        Computer computer;
        computer.relaunch({.code = PuzzleCode { { "crane", "en" } }});
        computer.guess("moist");
        computer.session.reset();
        QFile::setPermissions(computer.folder.path(),
                              QFile::permissions(computer.folder.path()) | QFile::ExeOther | QFile::ExeGroup);
        {
            const auto readOnly = makeReadOnly(computer.data.path());
            computer.relaunch();
            computer.guess("cloud");
            QCOMPARE(statusOf(computer).writing, Fault::ReadOnly);
        }
        computer.guess("react");
        QCOMPARE(statusOf(computer), HistoryStatus());
        QCOMPARE(History(computer.data).latest(1).value().first().game.guessTexts(),
                 (QStringList{"moist", "cloud", "react"}));
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }

    void unsavedGamesAreExportedAndRetriedWithoutAMove()
    {
        Computer computer;
        QVERIFY(QDir().mkpath(computer.data.history()));
        computer.relaunch({.code = PuzzleCode{{"crane", "en"}}});
        computer.guess("moist");
        QCOMPARE(statusOf(computer).writing, Fault::CannotOpen);

        const QString file = computer.folder.filePath("games.json");
        QCOMPARE(computer.transfer(Backups::Task::Export, file), TransferResult(Fault::CannotOpen));
        QCOMPARE(computer.transfer(Backups::Task::ExportUnsaved, file), TransferResult(1));

        QVERIFY(QDir().rmdir(computer.data.history()));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(computer), HistoryStatus(), 60'000);
        QCOMPARE(History(computer.data).count().value(), 1);
    }

    void aFinishedDailyFillsWhenTheHistoryCanBeRead()
    {
        Computer computer;
        computer.relaunch();
        computer.guess(computer.secret());
        Outsider other(computer.data.history());
        other.run("BEGIN EXCLUSIVE");
        computer.relaunch();
        QCOMPARE(statusOf(computer).reading, Fault::Locked);
        QVERIFY(computer.session->dailies().failed());

        other.run("COMMIT");
        QTRY_VERIFY_WITH_TIMEOUT(computer.model().isOver(), 60'000);
        QCOMPARE(computer.record().mode, Mode::Daily);
    }

    void aDailyThatIsPlayedAgainMeanwhileCountsOnceAndLosesNoGuess()
    {
        Computer computer;
        computer.relaunch();
        computer.guess(computer.secret());
        const QString away = computer.folder.filePath("away");
        QVERIFY(QDir().rename(computer.data.path(), away));
        computer.relaunch();
        computer.guess("moist");

        QVERIFY(QDir().rename(away, computer.data.path()));
        computer.session->refresh();
        QVERIFY(computer.record().mode == Mode::Practice &&
                computer.record().game.guessTexts() == QStringList{"moist"});
        QCOMPARE(computer.session->history().count().value(), 2);
        QCOMPARE(computer.session->history().statistics({true, "en"}, computer.now.date()).value().won, 1);
    }

    void aLaunchGoesBackToItsGameWhenTheHistoryReturns()
    {
        Computer computer;
        computer.relaunch({.seed = 1234});
        computer.guess("moist");
        const QString id = computer.record().id;
        const QString away = computer.folder.filePath("away");
        QVERIFY(QDir().rename(computer.data.path(), away));
        computer.relaunch();
        QCOMPARE(statusOf(computer).reading, Fault::Missing);

        QVERIFY(QDir().rename(away, computer.data.path()));
        computer.session->refresh();
        QCOMPARE(computer.record().id, id);
    }

    void settingsWaitForTheirFolderToo()
    {
        Computer computer;
        computer.relaunch();
        computer.guess("moist");
        const QString list = computer.write("own.txt", "volt watt");
        const QString away = computer.folder.filePath("away");
        QVERIFY(QDir().rename(computer.data.path(), away));
        computer.open(list);
        QCoreApplication::processEvents();
        QVERIFY(QDir().rename(away, computer.data.path()));
        computer.relaunch({.seed = 1234});
        QCOMPARE(computer.record().listPath, list);
    }
};

WORDLE_SUITE(SavingTest)
#include "saving_test.moc"
