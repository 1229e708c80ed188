#include "player.h"

#include <QAction>

using namespace wordle;
using test::Player;

class CommandsTest : public QObject
{
    Q_OBJECT

    /// Returns while the remembered list is still being read, as its result needs the event loop.
    static std::unique_ptr<Session> launchWhileReading(test::Computer &computer, const QString &path)
    {
        computer.relaunch({.file = path});
        computer.session.reset();
        auto session = computer.anotherSession();
        session->playExpectedGame();
        return session;
    }

private slots:
    void typingWithdrawsTheQuestionAndItsButtonAnswersIt()
    {
        const Player player({.daily = true});
        player.press(Qt::Key_G, Qt::ControlModifier);
        Player::type("a");
        player.press(Qt::Key_Backspace);
        player.press(Qt::Key_G, Qt::ControlModifier);
        player.press(Qt::Key_F2);
        player.press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(player.model().isPlaying());
        player.click("Give Up");
        QVERIFY(player.record().game.gaveUp());
    }

    void aListThatIsStillBeingReadOutlastsADaily()
    {
        test::Computer computer;
        const QString path = computer.write("own.txt", "zorgo");
        computer.session = launchWhileReading(computer, path);
        QVERIFY(computer.session->loading().isRunning());
        computer.session->playDaily(computer.now.date());
        computer.settle();
        QCOMPARE(computer.record().mode, Mode::Daily);
        computer.session->playPractice();
        computer.settle();
        QCOMPARE(computer.secret(), "zorgo");

        computer.session = launchWhileReading(computer, path);
        computer.session->playPractice();
        computer.settle();
        QCOMPARE(computer.secret(), "zorgo");
    }

    void aMissingListIsReportedAndUsedAgainWhenItIsBack()
    {
        Player player;
        const QString path = player.write("own.txt", "zorgo\nzarga");
        player.restart({.file = path});
        player.enter(player.secret() == "zorgo" ? "zarga" : "zorgo");
        QVERIFY(QFile::rename(path, path + ".away"));
        player.restart();
        QCOMPARE(player.record().game.guessTexts().size(), 1);
        QVERIFY2(player.message().contains("Can’t use “own.txt”"), qPrintable(player.message()));
        player.choose("giveUp");
        QVERIFY(QFile::rename(path + ".away", path));
        player.restart();
        QCOMPARE(player.record().listPath, path);
    }

    void anUnknownLanguageIsTakenAsNoneAndSaidSo()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "zorgo"), .language = "xx"});
        QCOMPARE(player.record().puzzle().language, "und");
        QVERIFY(player.message().contains("doesn’t know the language “xx”"));
    }

    void aSeedGoesOnAfterARestart_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("third");
        QTest::newRow("ours") << QString() << "ones";
        if (const QString small = test::sharedData("course/small.txt"); !small.isEmpty())
            QTest::newRow("the course's") << small << "yarns";
    }
    void aSeedGoesOnAfterARestart()
    {
        QFETCH(QString, path);
        QFETCH(QString, third);
        Player player;
        player.restart(
            {.file = path.isEmpty() ? player.write("five.txt", "zero ones twos tres four") : path, .seed = 1234});
        const QString first = player.secret();
        player.enter(first);
        player.press(Qt::Key_N, Qt::ControlModifier);
        player.enter(first);
        player.restart();
        player.enter(player.secret());
        player.click("Play Again");
        QCOMPARE(player.secret(), third);
        QVERIFY(player.label("status").endsWith("Seed 1234, game 3"));
    }

    void commandsAreEnabledAndTickedFromTheGame()
    {
        const Player player;
        const auto enabled = [&](const char *name) { return player.command(name)->isEnabled(); };
        QVERIFY(!enabled("copyResult") && !enabled("review") && enabled("hint") && enabled("giveUp"));
        player.enter("crane");
        QVERIFY(enabled("copyResult") && enabled("review") && !enabled("hint") && !enabled("giveUp"));
        player.choose("easy");
        player.choose("easy");
        QVERIFY(player.command("easy")->isChecked() && !player.command("classic")->isChecked());
    }

    void aMatchOrARunHasItsCommandsOnlyWhileItIsPlayed()
    {
        Player player;
        const auto shown = [&] {
            QStringList names{"playThrough", "summary", "startOver", "endMatch"};
            names.removeIf([&](const QString &name) { return !player.command(name)->isVisible(); });
            return names.join(' ');
        };
        QCOMPARE(shown(), "");
        player.choose("twoPlayer");
        player.enter("crane");
        QCOMPARE(shown(), "summary endMatch");
        player.restart({.file = player.write("own.txt", "zorgo zarga")});
        QCOMPARE(shown(), "playThrough");
        player.choose("playThrough");
        QCOMPARE(shown(), "playThrough summary startOver");
    }
};

WORDLE_SUITE(CommandsTest)
#include "commands_test.moc"
