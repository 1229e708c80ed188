#include "storage/bad_disks.h"
#include "storage/portable.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

class PortableTest : public QObject
{
    Q_OBJECT

    static void startFrom(Computer &computer, const QString &stick)
    {
        computer.data = DataFolder::beside(computer.folder.filePath(stick + "/game")).value();
        followMove(computer.data);
        computer.relaunch();
    }

    static void plugIn(Computer &computer)
    {
        QVERIFY(QDir(computer.folder.path()).mkpath("E/game/Data"));
        startFrom(computer, "E");
    }

    static void moveStick(Computer &computer)
    {
        computer.session.reset();
        QDir top(computer.folder.path());
        QVERIFY(top.mkdir("media") && top.rename("E", "media/F"));
        startFrom(computer, "media/F");
    }

private slots:
    void onlyAWritableFolderMakesTheGamePortable()
    {
        const QTemporaryDir program;
        QVERIFY(!DataFolder::beside(program.path()));
        QVERIFY(QDir(program.path()).mkdir("Data"));
        QCOMPARE(DataFolder::beside(program.path()).value().path(), program.filePath("Data"));
        QVERIFY(QDir(program.filePath("Data")).isEmpty());
#ifdef Q_OS_UNIX
        QFile::setPermissions(program.path(), QFile::permissions(program.path()) | QFile::ExeOther | QFile::ExeGroup);
        const auto readOnly = makeReadOnly(program.filePath("Data"));
        QVERIFY(!DataFolder::beside(program.path()));
#endif
    }

    void aPastedListAndItsGamesMoveWithTheStick()
    {
        Computer computer;
        plugIn(computer);
        QVERIFY(computer.session->openPasted("apple\nlemon\nmango\n", "Pasted list"));
        computer.settle();
        computer.guess(computer.secret());
        computer.playNext();
        computer.guess(computer.secret() == "apple" ? "lemon" : "apple");
        const QString unfinished = computer.record().id;

        moveStick(computer);
        const QString list = computer.folder.filePath("media/F/game/Data/lists/Pasted list 1.txt");
        QCOMPARE(computer.session->lists().list().path, list);
        QCOMPARE(computer.session->lists().recent().size(), 1);
        QCOMPARE(computer.record().id, unfinished);
        QCOMPARE(computer.record().listPath, list);
        computer.guess(computer.secret());
        const QList<Category> categories = computer.session->history().categories().value();
        QCOMPARE(categories.size(), 1);
        QCOMPARE(computer.session->history().scores(categories.first()).value().size(), 2);
    }

    void filesOnTheStickMoveAndOthersStay()
    {
        Computer computer;
        plugIn(computer);
        const QString atHome = computer.write("home.txt", "apple lemon");
        computer.open(atHome);
        computer.open(computer.write("E/week.txt", "mango melon"));
        computer.session->settings().set(setting::handInFolder, computer.folder.filePath("E"));

        moveStick(computer);
        const QList<KnownList> lists = computer.session->lists().recent();
        QCOMPARE(lists.value(0).path, computer.folder.filePath("media/F/week.txt"));
        QCOMPARE(lists.value(0).guessesPath, "");
        QCOMPARE(lists.value(1).path, atHome);
        QCOMPARE(computer.session->settings().get(setting::handInFolder), computer.folder.filePath("media/F"));
    }

    void aLostHistoryIsMissedOnTheNextComputer()
    {
        Computer computer;
        plugIn(computer);
        computer.guess("moist");
        computer.session.reset();
        QVERIFY(QFile::remove(computer.data.history()));
        moveStick(computer);
        QCOMPARE(computer.session->history().count().fault(), Fault::Missing);
    }

    void aStickThatIsPulledOutIsNotMadeAnew()
    {
        Computer computer;
        plugIn(computer);
        computer.guess("moist");
        QVERIFY(QDir(computer.folder.path()).rename("E", "pocket"));
        computer.session->settings().set(setting::theme, "dark");
        computer.guess("crane");
        QVERIFY(!QFileInfo::exists(computer.folder.filePath("E")));
        QVERIFY(QDir(computer.folder.path()).rename("pocket", "E"));
        QVERIFY(computer.session->saveNow());
    }
};

WORDLE_SUITE(PortableTest)
#include "portable_test.moc"
