#include "player.h"
#include "ui/text/boards_text.h"

#include <QClipboard>
#include <QScrollBar>

using namespace wordle;
using test::Player;

/// Several boards in the window.
class BoardsTest : public QObject
{
    Q_OBJECT

    static LaunchRequest four() { return {.code = PuzzleCode{{"crane moist vowel trace", "en", 9}}}; }
    static BoardGrid *grid(const Player &player) { return player.window->findChild<BoardGrid *>("board"); }

    static KeyButton *key(const Player &player, const QString &letter)
    {
        for (auto *each : player.window->findChild<VirtualKeyboard *>()->findChildren<KeyButton *>())
            if (each->text() == letter)
                return each;
        return nullptr;
    }

    static QList<QRect> geometry(const Player &player)
    {
        QList<QRect> boxes;
        for (const auto *each : player.window->findChildren<QWidget *>())
            if (each->isVisible() && (each->inherits("wordle::Tile") || each->inherits("wordle::KeyButton")))
                boxes += QRect(each->mapTo(player.window.get(), QPoint()), each->size());
        return boxes;
    }

private slots:
    void tilesAndKeysTellOfEveryBoard()
    {
        const Player player(four());
        player.enter("crate");
        QCOMPARE(grid(player)->views()[1]->tile(0, 3)->accessibleName(), "Board 2, row 1, letter 4: T, wrong spot");
        QCOMPARE(key(player, "C")->accessibleName(), "C, correct on board 1, wrong spot on board 4");
        QVERIFY(key(player, "C")->boardMarks() ==
                QList<std::optional<Mark>>({Mark::Exact, Mark::Absent, Mark::Absent, Mark::Misplaced}));
        QCOMPARE(grid(player)->views()[0]->tile(1, 0)->knownLetter(), "C");
        QCOMPARE(grid(player)->views()[3]->tile(1, 0)->knownLetter(), "");

        player.press(Qt::Key_F6);
        player.press(Qt::Key_F6);
        QCOMPARE(key(player, "C")->accessibleName(), "C, not in word");
        player.press(Qt::Key_F2);
        QVERIFY(player.message().contains("Board 2. T is in the word"));
        player.press(Qt::Key_Escape);
        QVERIFY(!player.model().chosenBoard());
        player.click(grid(player)->views()[3]->tile(0, 0));
        QCOMPARE(player.model().chosenBoard(), 3);
    }

    void oneBoardShowsKnownLettersOnlyIfAsked()
    {
        const Player player;
        player.enter("crate");
        QCOMPARE(player.tile(1, 0)->knownLetter(), "");
        player.session->settings().set(setting::knownLetters, true);
        player.appearance->refresh();
        QCOMPARE(player.tile(1, 0)->knownLetter(), "C");
    }

    void saysOnlyWhatIsNew()
    {
        const auto game = Game::replay(four().code->puzzle, {"crate", "crane"});
        QCOMPARE(BoardsText::news(game.value()), "Board 1 solved!");
        QCOMPARE(BoardsText::news(Game::replay({"crane moist", "en", 7}, {"adieu"}).value()),
                 "Board 1: A wrong spot, E wrong spot. Board 2: I is letter 3.");
    }

    void theResultHasEveryWordAndIsSharedWithoutLetters()
    {
        const Player player(four());
        player.window->resize(700, 1400);
        for (const char *guess : {"adieu", "vowel", "crane", "trace"})
            player.enter(guess);
        player.choose("giveUp");
        QCOMPARE(player.message(), "3 of 4 boards solved.\nThe words were CRANE, MOIST, VOWEL, TRACE.");
        for (int board = 0; board < 4; ++board)
            QVERIFY(player.allText().contains(player.record().meaningOf(board)));
        player.choose("copyResult");
        QCOMPARE(QGuiApplication::clipboard()->text().section("\n\n", 0, 1),
                 "Wordle ×4 X/9\n\n3️⃣🟥\n2️⃣4️⃣");
    }

    void hardModeIsNotOffered()
    {
        const Player player(LaunchRequest{.rule = Rule::Reuse, .boards = 2});
        QVERIFY(!player.command("hardMode")->isEnabled() && !player.command("hardMode")->isChecked());
        QVERIFY(!player.title().contains("Hard"));
        player.choose("settings");
        QVERIFY(!player.find<QWidget>("rule")->isVisible() && !player.find<QWidget>("attempts")->isVisible());
    }

    void fitsTheUsualScreensWithoutScrolling()
    {
        for (const auto &[boards, size] : {std::pair{4, QSize(1366, 700)}, {8, QSize(1920, 1010)}}) {
            const Player player(LaunchRequest{.boards = boards});
            player.window->resize(size);
            player.attend();
            QVERIFY(!grid(player)->findChild<QScrollBar *>()->isVisible());
            QVERIFY(grid(player)->current()->tile(attemptsFor(boards) - 1, 0)->isVisible());
            QVERIFY2(player.tile(0, 0)->width() >= 32, qPrintable(QString::number(player.tile(0, 0)->width())));
        }
    }

    void inLittleRoomBoardsFoldAndNothingMovesWhileTyping()
    {
        const Player player(LaunchRequest{.seed = 1234, .boards = 8});
        player.window->resize(360, 520);
        player.enter("fuzzy");
        player.enter(player.record().puzzle().secrets().first());
        const BoardView *solved = grid(player)->views().first();
        QVERIFY(!solved->tile(0, 0)->isVisible() && solved->tile(1, 0)->isVisible());
        QVERIFY(grid(player)->findChild<QScrollBar *>()->isVisible() && key(player, "Q")->isVisible());

        const QList<QRect> before = geometry(player);
        Player::type("abc");
        player.attend();
        QCOMPARE(geometry(player), before);

        player.press(Qt::Key_F6, Qt::ShiftModifier);
        const Tile *typed = grid(player)->views().last()->tile(2, 0);
        QVERIFY(grid(player)->rect().contains(typed->mapTo(grid(player), typed->rect().center())));
    }
};

WORDLE_SUITE(BoardsTest)
#include "boards_test.moc"
