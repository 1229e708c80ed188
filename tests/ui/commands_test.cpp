#include "player.h"

#include <QAction>

using namespace wordle;
using test::Player;

class CommandsTest : public QObject
{
    Q_OBJECT

    static QStringList entries(const Player &player, const std::function<bool(const QAction *)> &wanted)
    {
        QStringList texts;
        for (const auto *action : player.window->findChildren<QAction *>())
            if (wanted(action))
                texts += action->text().remove('&');
        return texts;
    }

    /// Returns while the remembered list is still being read, as its result needs the event loop.
    static std::unique_ptr<Session> launchWhileReading(test::Computer &computer, const QString &path)
    {
        computer.relaunch({.file = path});
        computer.session.reset();
        auto session = computer.anotherSession();
        launch(*session, {.daily = true});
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
        QCOMPARE(computer.secret(), "zorgo");

        computer.session = launchWhileReading(computer, path);
        computer.session->playPractice();
        computer.settle();
        QCOMPARE(computer.secret(), "zorgo");
    }

    void aMissingListIsReportedAndUsedAgainWhenItIsBack()
    {
        Player player;
        const QString path = player.write("own.txt", "zorgo zarga");
        player.restart({.file = path});
        player.enter(player.secret() == "zorgo" ? "zarga" : "zorgo");
        QVERIFY(QFile::rename(path, path + ".away"));
        player.restart();
        QCOMPARE(player.record().game.guessTexts().size(), 1);
        QVERIFY2(player.message().contains("Cannot use “own.txt”"), qPrintable(player.message()));
        player.choose("Give Up");
        QVERIFY(QFile::rename(path + ".away", path));
        player.restart();
        QCOMPARE(player.record().listPath, path);
    }

    void anUnknownLanguageIsTakenAsNoneAndSaidSo()
    {
        Player player;
        player.restart({.file = player.write("own.txt", "zorgo"), .language = "xx"});
        QCOMPARE(player.record().puzzle().language, "und");
        QVERIFY(player.message().contains("The language “xx” is not known"));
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

    void theModeInPlayIsTicked()
    {
        Player player;
        const QStringList modes{"Today’s Puzzle", "Practice", "Archive…", "Two-Player…", "Play Through the List"};
        const auto ticked = [&] {
            return entries(player,
                           [&](const QAction *action) {
                               return action->isChecked() && modes.contains(action->text().remove('&'));
                           })
                .join(", ");
        };
        QCOMPARE(ticked(), ""); // A friend's puzzle is none of them.
        player.choose("Today’s Puzzle");
        player.choose("Two-Player…");
        player.press(Qt::Key_Escape);
        QCOMPARE(ticked(), "Today’s Puzzle");
        player.choose("Archive…");
        player.click("3 June 2026, unplayed");
        QCOMPARE(ticked(), "Archive…");
        player.choose("Two-Player…");
        player.enter("crane");
        QCOMPARE(ticked(), "Two-Player…");
        player.restart({.file = player.write("own.txt", "zorgo zarga")});
        QCOMPARE(ticked(), "Practice");
        player.choose("Play Through the List");
        QCOMPARE(ticked(), "Play Through the List");
    }

    void commandsAreEnabledAndTickedFromTheGame()
    {
        const Player player;
        const auto disabled = [&](const QString &text) {
            return entries(player, [](const QAction *action) { return !action->isEnabled(); }).contains(text);
        };
        QVERIFY(disabled("Copy Result") && disabled("Review This Game…") && !disabled("Hint") && !disabled("Give Up"));
        player.enter("crane");
        QVERIFY(!disabled("Copy Result") && !disabled("Review This Game…") && disabled("Hint") && disabled("Give Up"));
        player.choose("Easy (10 tries)");
        player.choose("Easy (10 tries)");
        const QStringList ticked = entries(player, &QAction::isChecked);
        QVERIFY(ticked.contains("Easy (10 tries)") && !ticked.contains("Classic (6 tries)"));
    }
};

WORDLE_SUITE(CommandsTest)
#include "commands_test.moc"
