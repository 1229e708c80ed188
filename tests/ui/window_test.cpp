#include "player.h"

#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>

using namespace wordle;
using test::Player;

class WindowTest : public QObject
{
    Q_OBJECT

    static QString title(const Player &player) { return player.find<QWidget>("title")->accessibleName(); }

    static QRect inWindow(const QWidget *widget) { return {widget->mapTo(widget->window(), QPoint()), widget->size()}; }

    static void passDays(Player &player, int days)
    {
        player.now = player.now.addDays(days);
        player.session->refresh();
        player.attend();
    }

    /// The ending's main button is its first.
    static QString mainButton(const Player &player)
    {
        return player.find<QLabel>("word")->parent()->findChild<KeyButton *>()->text();
    }

private slots:
    void theHeaderSaysWhatIsPlayedAndOpensTheRest()
    {
        Player player({.daily = true});
        QCOMPARE(title(player), "Daily · 15 June");
        QVERIFY(player.button("Hint")->toolTip().contains(
            QKeySequence(Qt::CTRL | Qt::Key_I).toString(QKeySequence::NativeText)));
        player.click("New Game");
        QCOMPARE(title(player), "Practice");
        player.click("Statistics");
        QCOMPARE(Player::dialog()->windowTitle(), "Statistics");
        player.restart({.file = player.write("own.txt", "crane")});
        QCOMPARE(title(player), "own.txt");
        player.click("own.txt");
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QPoint first = menu->actionGeometry(menu->actions().first()).center();
        for (int away = 8; away > 0; --away) // A menu takes no click from a pointer that has not moved.
            QTest::mouseMove(menu->windowHandle(), first + QPoint(away, 0));
        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, first);
        QCOMPARE(player.record().mode, Mode::Daily);
    }

    void onlyTheFirstLaunchInvitesAWord()
    {
        Player player({.daily = true});
        QCOMPARE(player.message(), "Type any word of 5 letters, then press Enter.");
        player.enter("moist");
        player.restart({.seed = 1234});
        QCOMPARE(player.message(), "");
    }

    void aDoubtfulRowShowsBeforeEnterAndARepeatIsAllowed()
    {
        const Player player;
        Player::type("moist");
        QVERIFY(player.tile(0, 0)->stress() == Tile::Stress::Awaited);
        player.enter("");
        Player::type("moisx");
        QVERIFY(player.tile(1, 0)->stress() == Tile::Stress::Doubted);
        player.press(Qt::Key_Return);
        const auto *refusal = player.find<QLabel>("refusal");
        QVERIFY(refusal->isVisible() && refusal->text() == "Not in the dictionary.");
        QVERIFY(inWindow(refusal).intersects(inWindow(player.tile(2, 2))));
        player.press(Qt::Key_Backspace);
        QVERIFY(!refusal->isVisible());
        Player::type("t");
        QVERIFY(player.tile(1, 0)->stress() == Tile::Stress::Doubted);
        QCOMPARE(player.message(), "You have tried this word already.");
        player.enter("");
        QCOMPARE(player.record().game.guessTexts(), QStringList({"moist", "moist"}));
    }

    void aClickOnATileSendsTheNextLetterThere()
    {
        const Player player;
        player.click(player.tile(0, 2));
        Player::type("a");
        QCOMPARE(player.row(0), "__A");
        Player::type("necr");
        QCOMPARE(player.row(0), "CRANE");
        player.click(player.tile(3, 0));
        player.click(player.tile(0, 3));
        Player::type("t");
        QCOMPARE(player.row(0), "CRATE");
    }

    void theBoardNeverMovesForAMessageOrTheEnding()
    {
        const Player player;
        const QRect tile = inWindow(player.tile(5, 4));
        player.enter("moist");
        player.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(player.message().contains("possible"));
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_E, Qt::Key_G}) {
            const QString before = player.message();
            player.press(key, Qt::ControlModifier);
            QTRY_VERIFY(player.message() != before);
            QCOMPARE(inWindow(player.tile(5, 4)), tile);
        }
    }

    void aGameLeftByAccidentIsOneClickAway()
    {
        const Player player({.daily = true});
        player.enter("moist");
        player.click("New Game");
        player.click("Go Back to It");
        QCOMPARE(player.row(0), "MOIST");
        player.choose("Give Up");
        player.click("Keep Playing");
        player.choose("Give Up");
        QVERIFY(player.model().isPlaying());
    }

    void tabReachesTheWholeEndingAndEveryButtonOfADialog()
    {
        const Player player({.daily = true});
        player.enter(player.secret());
        const auto tabbed = [&](int times) {
            QStringList names;
            for (int count = 0; count < times; ++count) {
                player.press(Qt::Key_Tab);
                const QWidget *focus = QApplication::focusWidget();
                names +=
                    (focus->accessibleName().isEmpty() ? focus->property("text").toString() : focus->accessibleName())
                        .remove('&')
                        .section(' ', 0, 0);
            }
            return names;
        };
        QCOMPARE(tabbed(5), QStringList({"Share", "Practice", "Review", "Played", "Daily"}));
        player.choose("History…");
        const QStringList stops = tabbed(12);
        QVERIFY2(stops.contains("Close") && stops.contains("Review") && stops.contains("Games"),
                 qPrintable(stops.join(' ')));
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_T, Qt::ControlModifier);
        Player::type("abc");
        const QStringList more = tabbed(24);
        QVERIFY2(more.count("Copy") > 1 && more.count("Cancel") > 1 && more.count("Show") > 1,
                 qPrintable(more.join(' ')));
    }

    void hardModeIsFoundByItsName()
    {
        const Player player({.seed = 1234});
        player.choose("Hard Mode (use revealed letters)");
        QCOMPARE(player.record().puzzle().rule, Rule::Reuse);
        player.enter("moist");
        player.choose("Hard Mode (use revealed letters)");
        QCOMPARE(player.record().puzzle().rule, Rule::Free);
        player.choose("Hard Mode (use revealed letters)");
        QCOMPARE(player.message(), "Hard Mode begins with the next game.");
    }

    void aDailyEndsInShareAndAfterMidnightInTheNewOne()
    {
        Player player({.daily = true});
        player.enter(player.secret());
        QCOMPARE(player.label("message"), "First try! 1 of 6");
        QVERIFY(player.allText().contains("Played 1, Won 100%, Streak 1, wins in 1 try: 1"));
        QCOMPARE(mainButton(player), "Share");
        player.click("Share");
        QVERIFY(player.message().startsWith("Copied"));
        passDays(player, 1);
        QCOMPARE(mainButton(player), "Today’s Puzzle");
        QTest::qWait(1100);
        player.press(Qt::Key_Return);
        QCOMPARE(player.record().dailyDate, QDate(2026, 6, 16));
    }

    void yesterdaysPuzzleCanStillSaveTheStreak()
    {
        Player player({.daily = true});
        player.enter("moist");
        passDays(player, 1);
        player.press(Qt::Key_D, Qt::ControlModifier);
        player.enter(player.secret());
        QVERIFY(player.label("countdown").contains("yesterday"));
        player.choose("Archive…");
        QVERIFY(player.allText().contains("Yesterday’s can still count."));
        player.click("15 June 2026, begun");
        player.enter(player.secret());
        QVERIFY(player.label("countdown").startsWith("Next daily puzzle in"));
        QVERIFY(player.allText().contains("Streak 2"));
    }

    void anotherGamesResultGetsOneSentence()
    {
        const Player player;
        QGuiApplication::clipboard()->setText("Wordle 1,285 2/6\n\n⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩");
        player.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.message().startsWith("That is a game’s result"));
        QVERIFY(!player.find<QWidget>("offer")->isVisible());
    }

    void aMeaningStandsApartAndAllOfALongOneCanBeRead()
    {
        const QString meaning = QString("not correct, and so on. ").repeated(41) + "!";
        Player player;
        player.restart({.file = player.write("own.tsv", "word\tmeaning\nwrong\t" + meaning + '\n')});
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_G}) {
            player.press(key, Qt::ControlModifier);
            player.click("More");
            QVERIFY(player.find<QPlainTextEdit>()->toPlainText().endsWith(meaning));
            player.press(Qt::Key_Escape);
        }
        QCOMPARE(player.message(), "The word was WRONG.");
        QCOMPARE(player.label("word"), "WRONG");
        QVERIFY(player.label("meaning").startsWith("not correct") && player.find<QLabel>("meaning")->font().italic());
    }

    void aLongNameIsShortened()
    {
        Player player;
        player.restart({.file = player.write(QString(150, 'w') + ".txt", "crane")});
        player.enter("crane");
        auto *file = player.find<QMenu>();
        emit file->aboutToShow();
        QVERIFY(file->findChild<QMenu *>()->sizeHint().width() < 600);
        player.choose("Statistics…");
        QVERIFY(Player::dialog()->width() < 800);
    }

    void theBoardComesFirstInASmallWindow()
    {
        const Player player({.code = PuzzleCode{{"crane", "en", 10}}});
        player.window->resize(360, 520);
        player.attend();
        QVERIFY(player.tile(0, 0)->height() >= player.button("Q")->height());
    }

    void everythingIsReachedOnALowScreen()
    {
        // 1366 by 768 at 200%, less the system's bars.
        const Player player({.code = PuzzleCode{{"abcdefghijklmno", "en", 12}}});
        player.window->setMinimumSize(1, 1);
        player.window->resize(683, 320);
        player.attend();
        for (const QWidget *part :
             QList<QWidget *>{player.button("Enter"), player.button("Settings"), player.tile(11, 14)})
            QVERIFY(player.window->rect().contains(inWindow(part)) && part->height() >= 14);
    }

    void textAndDialogsGrowWithTheWindow()
    {
        const Player player;
        const int usual = QFontInfo(QApplication::font()).pixelSize();
        player.window->resize(1920, 1080);
        player.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(player.find<QLabel>("message")->fontInfo().pixelSize() >= 3 * usual);
        player.press(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(Player::dialog()->fontInfo().pixelSize() >= usual * 3 / 2);
    }
};

WORDLE_SUITE(WindowTest)
#include "window_test.moc"
