#include "storage/bad_disks.h"
#include "support/table.h"

#include <QDir>
#include <QSignalSpy>

using namespace wordle;
using test::Table;

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void aGameResumesAfterTheClockWasInTheFuture()
    {
        Table table;
        const QDateTime right = std::exchange(table.now, QDateTime(QDate(2030, 1, 1), QTime(12, 0)));
        table.relaunch();
        table.guess("moist");
        table.now = right;
        table.relaunch();
        table.session->newGame();
        table.guess("xylyl");
        const GameRecord begun = table.record();
        QVERIFY(begun.isBegun());
        table.relaunch();
        QCOMPARE(table.record().id, begun.id);
    }

    void aFolderThatWasReadOnlyAtLaunchLosesNoGuess()
    {
#ifdef Q_OS_UNIX
        Table table;
        const QString history = table.folder.filePath("history.sqlite");
        table.relaunch({.code = PuzzleCode { { "crane", "en" } }});
        table.guess("moist");
        table.session.reset();
        QFile::setPermissions(history, QFile::WriteOwner | QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        {
            const auto readOnly = test::makeReadOnly(table.folder.path());
            if (QFile(table.folder.filePath("probe")).open(QIODevice::WriteOnly))
                QSKIP("This user can write to any folder.");
            table.relaunch();
            table.guess("cloud");
            QCOMPARE(table.session->recorder().fault(), Fault::ReadOnly);
        }
        table.guess("react");
        QCOMPARE(table.session->recorder().fault(), Fault::None);
        QCOMPARE(History(history).latest(1).first().guesses, (QStringList{"moist", "cloud", "react"}));
#else
        QSKIP("Only on Unix do a folder's permissions stop writing.");
#endif
    }

    void unsavedGamesAreExportedAndRetriedWithoutAMove()
    {
        Table table;
        const QString history = table.folder.filePath("history.sqlite");
        QVERIFY(QDir().mkdir(history));
        table.relaunch({.code = PuzzleCode{{"crane", "en"}}});
        table.guess("moist");
        QCOMPARE(table.session->recorder().fault(), Fault::CannotOpen);

        QSignalSpy finished(&table.session->transfers(), &Transfers::finished);
        QVERIFY(table.session->transfers().start(Transfers::Direction::Export, table.folder.filePath("games.json")));
        QTRY_COMPARE_WITH_TIMEOUT(finished.size(), 1, 60'000);
        QCOMPARE(finished.first().last().value<TransferResult>(), TransferResult(1));

        QVERIFY(QDir().rmdir(history));
        QTRY_COMPARE_WITH_TIMEOUT(table.session->recorder().fault(), Fault::None, 60'000);
        QCOMPARE(History(history).count(), 1);
    }
};

WORDLE_SUITE(SavingTest)
#include "saving_test.moc"
