#include "player.h"
#include "storage/fixtures.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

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
        GameRecord fish = practice("fish", {"wish", "fish"});
        fish.puzzle = {"fish", "en", 10};
        GameRecord hard = givenUp(practice("hard", {"cloud"}));
        hard.puzzle.attempts = 4;
        for (const GameRecord &record :
             {fish, hard, practice("won", {"cloud", "react", "crane"}), daily(day(0), {"cloud"})})
            player.store(record);
    }

private slots:
    void statisticsMarkTheLatestGameAndSayWhatTheyPool()
    {
        const Player player;
        fillWithMixedGames(player);
        player.choose("Statistics…");
        QVERIFY(player.allText().contains("Played 2, Won 50%"));
        QVERIFY(player.allText().contains(QRegularExpression("3 tr[^;]*: 1, with the latest game;.*Lost: 1")));
        QVERIFY(player.allText().contains("Games of 4 to 6 tries are counted together."));
        pick(player, "Word length", "All lengths");
        QVERIFY(player.allText().contains("Played 3, Won 67%"));
        named<QComboBox>(player, "Tries allowed")->setCurrentIndex(1);
        QVERIFY(player.allText().contains("Lost: 1, with the latest game"));
        QVERIFY(!player.allText().contains("counted together"));
    }

    void aLongListNameDoesNotWidenTheDialogs()
    {
        const Player player;
        GameRecord record = practice("a", {"crane"});
        record.listPath = '/' + QString(250, 'w') + ".txt";
        player.store(record);
        for (const char *entry : {"Statistics…", "History…"}) {
            player.choose(entry);
            QVERIFY(Player::dialog()->width() < Player::dialog()->fontMetrics().height() * 36);
            for (const auto *box : Player::dialog()->findChildren<QComboBox *>())
                QVERIFY(box->currentText().size() < 60);
            player.press(Qt::Key_Escape);
        }
    }

    void totalsAreBroughtInCarriedOnAndRemoved()
    {
        const Player player({.daily = true});
        player.choose("Statistics…");
        player.click("Bring In Totals…");
        const auto fillIn = [&](const QString &name, int value) { named<QSpinBox>(player, name)->setValue(value); };
        fillIn("Played", 200);
        fillIn("Current streak", 40);
        player.press(Qt::Key_Return);
        QVERIFY(player.allText().contains("A streak cannot be longer"));
        fillIn("Percent won", 95);
        player.press(Qt::Key_Return);
        QVERIFY(player.allText().contains("Played 200, Won 95%, Streak 40, Best streak 40, Average –"));
        QVERIFY(player.allText().contains("Includes 200 game") && player.allText().contains("Lost: 0"));
        player.press(Qt::Key_Escape);

        player.enter(player.secret());
        player.choose("Statistics…");
        QVERIFY(player.allText().contains("Played 201, Won 95%, Streak 41, Best streak 41, Average 1.00"));
        player.click("Edit Totals…");
        player.click("Remove");
        QVERIFY(player.allText().contains("Played 1, Won 100%, Streak 1"));
        player.press(Qt::Key_Escape);
        QVERIFY(!Player::dialog() && player.allText().contains("Played 1, Won 100%, Streak 1"));
    }

    void theHistoryIsFiltered()
    {
        const Player player;
        fillWithMixedGames(player);
        player.choose("History…");
        const auto *table = player.find<QTreeWidget>();
        QCOMPARE(table->topLevelItemCount(), 4);
        QVERIFY(table->currentIndex().data(Qt::AccessibleTextRole).toString().startsWith("Unfinished, 1/6. Daily"));
        pick(player, "Kind of game", "Practice");
        pick(player, "Result", "Won");
        QCOMPARE(table->topLevelItemCount(), 2);
        player.find<QLineEdit>()->setText("xx");
        QTRY_COMPARE(table->topLevelItemCount(), 0);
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
        QVERIFY(notice->isHidden());
        Outsider other(player.session->history().path());
        other.run("BEGIN IMMEDIATE");
        player.enter("cloud");
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible(), 60'000);
        QCOMPARE(notice->text(), "Games are not being saved: another program has locked the history.");
        QVERIFY(!player.window->close());
        player.attend();
        player.click("Cancel");
        QVERIFY(player.window->isVisible());
        other.run("COMMIT");
        QTRY_VERIFY_WITH_TIMEOUT(notice->isHidden(), 60'000);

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
        const QString path = player.session->history().path();
        writeFile(path, contentsOf(path).replace(0, 16, "not a database!!"));
        player.restart();
        QTRY_VERIFY(player.label("saving").startsWith("The history was damaged. Games kept: 1."));
        QCOMPARE(player.row(0), "MOIST");
    }
};

WORDLE_SUITE(LookingBackTest)
#include "looking_back_test.moc"
