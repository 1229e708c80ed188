#include "player.h"
#include "ui/play/result_card.h"

#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>

using namespace wordle;
using test::Player;

class WindowTest : public QObject
{
    Q_OBJECT

    static QRect inWindow(const QWidget *widget) { return {widget->mapTo(widget->window(), QPoint()), widget->size()}; }

    static void passDays(Player &player, int days)
    {
        player.now = player.now.addDays(days);
        player.session->refresh();
        player.attend();
    }

    static QString mainButton(const Player &player)
    {
        for (const auto *button : player.find<ResultCard>()->findChildren<QAbstractButton *>())
            if (button->property("primary").toBool())
                return button->text();
        return {};
    }

private slots:
    void theHeaderSaysWhatIsPlayedAndOpensTheRest()
    {
        Player player({.daily = true});
        QCOMPARE(player.title(), "Daily · 15 Jun");
        QVERIFY(player.button("Hint")->toolTip().contains(
            QKeySequence(Qt::CTRL | Qt::Key_I).toString(QKeySequence::NativeText)));
        player.click("New Game");
        QCOMPARE(player.title(), "Practice");
        player.click("Statistics");
        QCOMPARE(player.label("pageTitle"), "Statistics");
        player.restart({.file = player.write("own.txt", "crane")});
        QCOMPARE(player.title() + " / " + player.label("status"), "Practice / own.txt · 1 word");
        // The click returns only when the menu has closed.
        QTimer::singleShot(0, this, [] {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const QPoint first = menu->actionGeometry(menu->actions().first()).center();
            for (int away = 8; away > 0; --away) // A menu takes no click from a pointer that has not moved.
                QTest::mouseMove(menu->windowHandle(), first + QPoint(away, 0));
            QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, first);
        });
        player.click("Practice");
        QCOMPARE(player.record().mode, Mode::Daily);
    }

    void onlyTheFirstLaunchInvitesAWord()
    {
        Player player({.daily = true});
        QCOMPARE(player.message(), "Type any 5-letter word, then press Enter.");
        player.enter("moist");
        player.restart({.seed = 1234});
        QCOMPARE(player.message(), "");
    }

    void aDoubtfulRowShowsBeforeEnterAndARepeatIsAllowed()
    {
        const Player player;
        Player::type("moist");
        QVERIFY(player.tile(0, 0)->outline() == Tile::Outline::Active);
        player.enter("");
        Player::type("moisx");
        QVERIFY(player.tile(1, 0)->outline() == Tile::Outline::Refused);
        player.press(Qt::Key_Return);
        const auto *refusal = player.find<QLabel>("refusal");
        QVERIFY(refusal->isVisible() && refusal->text() == "Not in the dictionary.");
        QVERIFY(inWindow(refusal).intersects(inWindow(player.tile(2, 2))));
        player.press(Qt::Key_Backspace);
        QVERIFY(!refusal->isVisible());
        Player::type("t");
        QVERIFY(player.tile(1, 0)->outline() == Tile::Outline::Repeat);
        QCOMPARE(player.message(), "You’ve already tried this word.");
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
        player.choose("giveUp");
        player.click("Keep Playing");
        player.choose("giveUp");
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
        QCOMPARE(tabbed(5), QStringList({"Played", "Practice", "Share", "Review", "Daily"}));
        player.choose("history");
        const QStringList stops = tabbed(7);
        QVERIFY2(stops.contains("Back") && stops.contains("Review") && stops.contains("Games"),
                 qPrintable(stops.join(' ')));
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_T, Qt::ControlModifier);
        Player::type("abc");
        const QStringList more = tabbed(24);
        QVERIFY2(more.count("Start") > 1 && more.count("Cancel") > 1 && more.count("Show") > 1,
                 qPrintable(more.join(' ')));
    }

    void hardModeIsFoundByItsName()
    {
        const Player player({.seed = 1234});
        player.choose("hardMode");
        QCOMPARE(player.record().puzzle().rule, Rule::Reuse);
        player.enter("moist");
        player.choose("hardMode");
        QCOMPARE(player.record().puzzle().rule, Rule::Free);
        player.choose("hardMode");
        QCOMPARE(player.message(), "This starts with the next game.");
    }

    void aDailyEndsInShareAndAfterMidnightInTheNewOne()
    {
        Player player({.daily = true});
        player.enter(player.secret());
        QCOMPARE(player.label("message"), "First try! 1/6");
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
        player.choose("archive");
        QVERIFY(player.allText().contains("so it can still count."));
        player.click("15 June 2026, started");
        player.enter(player.secret());
        QVERIFY(player.label("countdown").contains("Next puzzle in"));
        QVERIFY(player.allText().contains("Streak 2"));
    }

    void anotherGamesResultGetsOneSentence()
    {
        const Player player;
        QGuiApplication::clipboard()->setText("Wordle 1,285 2/6\n\n⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩");
        player.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.message().startsWith("That result has no puzzle code"));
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
        QVERIFY(player.label("meaning").startsWith("not correct"));
    }

    void aLongNameIsShortened()
    {
        Player player;
        player.restart({.file = player.write(QString(150, 'w') + ".txt", "crane")});
        auto *file = player.find<QMenu>();
        emit file->aboutToShow();
        QVERIFY(file->findChild<QMenu *>()->sizeHint().width() < 600);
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

    void inAWideWindowTheGameIsOneCentredColumnWithPagesBesideIt()
    {
        const Player player;
        player.window->resize(1920, 1080);
        QTest::qWait(50);
        const QRect keys = inWindow(player.find<VirtualKeyboard>());
        const QRect tiles = inWindow(player.tile(0, 0)) | inWindow(player.tile(5, 4));
        QVERIFY(std::abs(tiles.center().x() - 960) < 5 && std::abs(keys.center().x() - 960) < 5);
        QVERIFY(keys.top() - tiles.bottom() < player.find<QLabel>("message")->height() + player.tile(0, 0)->height());

        player.choose("statistics");
        player.enter("moist");
        player.enter("crane");
        QCOMPARE(player.record().game.guessTexts(), QStringList({"moist", "crane"}));
        player.click("Review");
        QTRY_COMPARE_WITH_TIMEOUT(player.label("pageTitle"), "Review", 60'000);
        player.attend();
        QVERIFY(player.tile(0, 4)->isVisible() && player.button("Share")->isVisible());
        QVERIFY(inWindow(player.page()).left() > inWindow(player.find<QLabel>("word")->parentWidget()).right());
    }

    void inANarrowWindowEveryPageTakesAndReturnsTheFocusAndKeepsTheRow()
    {
        const Player player;
        Player::type("mo");
        for (const char *name : {"statistics", "history", "archive", "lookUp", "howToPlay", "about"}) {
            for (const bool byMouse : {false, true}) {
                player.choose(name);
                QVERIFY2(!player.tile(0, 0)->isVisible() && player.page()->isAncestorOf(QApplication::focusWidget()),
                         name);
                if (byMouse)
                    player.click("Back");
                else
                    player.press(Qt::Key_Escape);
                QVERIFY(!player.page());
                QCOMPARE(QApplication::focusWidget()->objectName(), "board");
            }
        }
        player.enter("ist");
        QCOMPARE(player.record().game.guessTexts(), QStringList{"moist"});
    }

    void theResultsButtonsKeepTheirPlaces()
    {
        const Player player({.daily = true});
        player.enter(player.secret());
        const QRect share = inWindow(player.button("Share"));
        player.choose("newGame");
        player.enter(player.secret());
        QCOMPARE(inWindow(player.button("Share")), share);
    }
};

WORDLE_SUITE(WindowTest)
#include "window_test.moc"
