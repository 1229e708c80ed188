#include "player.h"
#include "storage/fixtures.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <QListView>

using namespace wordle;
using namespace wordle::test;

/// The statistics, the history, and what the window says when games are not being saved.
class LookingBackTest : public QObject
{
    Q_OBJECT

    template <typename Widget>
    static Widget *named(const Player &player, const QString &name)
    {
        for (auto *widget : player.front()->findChildren<Widget *>())
            if (widget->property("accessibleName") == name)
                return widget;
        qFatal("Nothing is named %s", qPrintable(name));
    }

    static void pick(const Player &player, const QString &name, const QString &entry)
    {
        auto *box = named<QComboBox>(player, name);
        QVERIFY(box->isVisible() && box->findText(entry) >= 0);
        box->setCurrentText(entry);
        player.attend();
    }

    static void fillWithMixedGames(const Player &player)
    {
        for (const GameRecord &record : {practice("fish", {"wish", "fish"}, {"fish", "en", 10}),
                                         givenUp(practice("hard", {"cloud"}, {"crane", "en", 4})),
                                         practice("won", {"cloud", "react", "crane"}), daily(day(0), {"cloud"})})
            player.store(record);
    }

private slots:
    void statisticsMarkTheLatestGameAndSayWhatTheyPool()
    {
        const Player player({.seed = 1234});
        fillWithMixedGames(player);
        player.choose("statistics");
        QVERIFY(player.allText().contains("Played 2, Won 50%"));
        QVERIFY(player.allText().contains(QRegularExpression("3 tries: 1, including your latest game;.*Lost: 1")));
        QVERIFY(player.allText().contains("Games of 4 to 6 tries are counted together."));
        pick(player, "Word length", "All lengths");
        QVERIFY(player.allText().contains("Played 3, Won 67%"));
        named<QComboBox>(player, "Tries allowed")->setCurrentIndex(1);
        QVERIFY(player.allText().contains("Lost: 1, including your latest game"));
        QVERIFY(!player.allText().contains("counted together"));
    }

    void totalsAreBroughtInCarriedOnAndRemoved()
    {
        const Player player({.daily = true});
        player.choose("statistics");
        player.click("Import My Streak");
        const auto fillIn = [&](const QString &name, int value) { player.find<QSpinBox>(name)->setValue(value); };
        fillIn("played", 200);
        fillIn("streak", 40);
        player.press(Qt::Key_Return);
        QVERIFY(player.allText().contains("A streak can’t be longer"));
        fillIn("percent", 95);
        player.press(Qt::Key_Return);
        QVERIFY(player.allText().contains("Played 200, Won 95%, Streak 40, Best streak 40"));
        QVERIFY(player.allText().contains("Includes 200 game") && player.allText().contains("Lost: 0"));
        player.press(Qt::Key_Escape);

        player.enter(player.secret());
        player.choose("statistics");
        QVERIFY(player.allText().contains("Played 201, Won 95%, Streak 41, Best streak 41"));
        player.click("Edit My Imported Streak");
        player.click("Remove");
        QVERIFY(player.allText().contains("Played 1, Won 100%, Streak 1"));
        player.press(Qt::Key_Escape);
        QVERIFY(!player.page() && player.allText().contains("Played 1, Won 100%, Streak 1"));
    }

    void theHistoryIsFiltered()
    {
        const Player player;
        fillWithMixedGames(player);
        player.choose("history");
        const auto *list = named<QListView>(player, "Games");
        QCOMPARE(list->model()->rowCount(), 4);
        QVERIFY(list->currentIndex().data(Qt::AccessibleTextRole).toString().startsWith("Unfinished, 1/6. Daily"));
        pick(player, "Kind of game", "Practice");
        pick(player, "Result", "Won");
        QCOMPARE(list->model()->rowCount(), 2);
        player.find<QLineEdit>()->setText("xx");
        QTRY_COMPARE(list->model()->rowCount(), 0);
        QVERIFY(!player.button("Open")->isEnabled());
        player.find<QLineEdit>()->setText("Fi");
        QTRY_VERIFY(player.allText().contains("1 of 4 game"));
        player.click("Open");
        QCOMPARE(player.record().id, "fish");
    }

    void aLockIsShownWhileItLastsAndQuittingAsks()
    {
        const Player player;
        player.enter("moist");
        const auto *notice = player.find<QLabel>("saving");
        QVERIFY(!notice->isVisible());
        Outsider other(player.data.history());
        other.run("BEGIN IMMEDIATE");
        player.enter("cloud");
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible(), 60'000);
        QCOMPARE(notice->text(), "Games are not being saved to your history. Another program has locked it.");
        QVERIFY(!player.window->close());
        player.attend();
        player.click("Cancel");
        QVERIFY(player.window->isVisible());
        other.run("COMMIT");
        QTRY_VERIFY_WITH_TIMEOUT(!notice->isVisible(), 60'000);

        other.run("BEGIN IMMEDIATE");
        player.enter("react");
        QVERIFY(!player.window->close());
        player.attend();
        player.button("Quit Anyway")->click();
        QTRY_VERIFY(!player.window->isVisible());
    }

    void aDamagedHistoryIsReportedWithItsCounts()
    {
        Player player;
        player.enter("moist");
        const QString path = player.data.history();
        writeFile(path, contentsOf(path).replace(0, 16, "not a database!!"));
        player.restart();
        QTRY_VERIFY(player.label("saving").startsWith("Your history was damaged. Games recovered: 1."));
        QCOMPARE(player.row(0), "MOIST");
    }

    void pagesSayThatTheHistoryCannotBeReadAndFillWhenItCan_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("filled");
        QTest::newRow("statistics") << "statistics"
                                    << "Played 1, Won 100%";
        QTest::newRow("history") << "history"
                                 << "1 game";
        QTest::newRow("archive") << "archive"
                                 << "15 June 2026, won";
    }

    void pagesSayThatTheHistoryCannotBeReadAndFillWhenItCan()
    {
        QFETCH(QString, page);
        QFETCH(QString, filled);
        Player player({.daily = true});
        player.enter(player.secret());
        Outsider other(player.data.history());
        other.run("BEGIN EXCLUSIVE");
        player.restart();
        QTRY_VERIFY(player.label("saving").contains("cannot be read"));
        player.choose(page);
        QStringList shown;
        for (const QLabel *label : player.page()->findChildren<QLabel *>())
            shown += label->isVisible() ? label->text() : QString();
        QVERIFY(shown.contains("Your history cannot be read. Another program has locked it."));
        QVERIFY(!player.allText().contains("Played 0") && !player.allText().contains("not played"));
        other.run("COMMIT");
        QTRY_VERIFY_WITH_TIMEOUT(player.model().isOver(), 60'000);
        QVERIFY(player.page());
        QTRY_VERIFY(player.allText().contains(filled));
    }

    void aFolderThatIsAwayIsNeitherExportedNorCleared()
    {
        const Player player;
        player.enter("crane");
        const QString backup = player.folder.filePath("backup.json");
        QVERIFY(player.transfer(Backups::Task::Export, backup) == TransferResult(1));
        const QByteArray before = contentsOf(backup);
        QVERIFY(QDir().rename(player.data.path(), player.data.path() + ".away"));
        QVERIFY(player.transfer(Backups::Task::Export, backup) == TransferResult(Fault::Missing));
        QVERIFY(player.message().startsWith("Nothing was exported. Your history cannot be read."));
        QCOMPARE(contentsOf(backup), before);
        player.choose("clear");
        player.click("Delete All");
        QVERIFY(player.message().startsWith("Your history could not be changed."));

        player.choose("newGame");
        player.enter(player.secret());
        QVERIFY(player.label("saving").contains("not being saved"));
        player.choose("startAfresh");
        player.click("Start a New History");
        QCOMPARE(player.session->history().count().value(), 1);
        QVERIFY(!player.find<QLabel>("saving")->isVisible());
    }

    void thePageKeepsTheFocusWhenItsPartsAreReplaced()
    {
        Player player(LaunchRequest{.seed = 1234});
        player.window->resize(1400, 800);
        player.choose("statistics");
        player.page()->findChild<Card *>()->setFocus();
        player.session->model().giveUp();
        player.page()->findChild<Card *>()->setFocus();
        QCOMPARE(player.session->clearHistory().fault(), Fault::None);
        QTRY_VERIFY(player.window->focusWidget());
    }

    void aCoveredBoardDoesNotTakeThePagesTyping()
    {
        const Player player;
        player.window->resize(360, 520);
        player.choose("lookUp");
        player.appearance->refresh();
        player.enter("moist");
        QVERIFY(player.record().game.guesses().isEmpty());
        QCOMPARE(player.find<QLineEdit>()->text(), "moist");
    }

    void quittingWaitsForAnExport()
    {
        const Player player;
        player.enter("moist");
        const QString file = player.folder.filePath("games.json");
        QVERIFY(player.session->backups().start(Backups::Task::Export, file));
        QVERIFY(!player.window->close());
        QTRY_VERIFY(!player.window->isVisible());
        QVERIFY(QFile::exists(file));
    }

    void yesterdaysUnfinishedPuzzleIsOfferedAtLaunch()
    {
        Player player(LaunchRequest{.daily = true});
        player.enter("moist");
        player.now = player.now.addDays(1);
        player.restart();
        QCOMPARE(player.message(), "Win yesterday’s puzzle to keep your streak.");
        player.click("Go Back to It");
        QCOMPARE(player.record().game.guessTexts(), QStringList("moist"));

        player.choose("giveUp");
        player.press(Qt::Key_Escape); // It answers no, so the next press asks again.
        player.choose("giveUp");
        QVERIFY(player.model().isPlaying());
    }
};

WORDLE_SUITE(LookingBackTest)
#include "looking_back_test.moc"
