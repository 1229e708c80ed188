#include "player.h"

#include <QInputMethodEvent>

using namespace wordle;
using test::Player;

class TypingTest : public QObject
{
    Q_OBJECT

    /// Does an input method's part.
    static void compose(const QString &settled, const QString &pending = {}, int replaced = 0)
    {
        QInputMethodEvent event(pending, {});
        event.setCommitString(settled, -replaced, replaced);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

private slots:
    void keysPlayToAWin()
    {
        const Player player;
        QCOMPARE(player.tile(0, 2)->accessibleName(), "Row 1, letter 3: empty");
        Player::type("cor");
        QCOMPARE(player.tile(0, 2)->accessibleName(), "Row 1, letter 3: R");
        player.enter("al");
        QCOMPARE(player.tile(0, 0)->accessibleName(), "Row 1, letter 1: C, correct");
        QCOMPARE(player.tile(0, 1)->accessibleName(), "Row 1, letter 2: O, not in word");
        QCOMPARE(player.tile(0, 2)->accessibleName(), "Row 1, letter 3: R, wrong spot");
        player.enter("react");
        QCOMPARE(player.button("C")->accessibleName(), "C, correct");
        player.enter("crane");
        QCOMPARE(player.message(), "Well done! Solved in 3 tries.\nThe word was CRANE.");
        QVERIFY(player.label("meaning").contains("bird"));
    }

    void clicksPlayToALoss()
    {
        const Player player({.code = PuzzleCode{{"crane", "en", 1}}});
        for (const char *key : {"M", "X", "Backspace", "O", "I", "S", "T", "Enter"})
            player.click(key);
        QCOMPARE(player.message(), "The word was CRANE.");
    }

    void eachRefusalHasItsMessage()
    {
        const Player player({.code = PuzzleCode{{"cynic", "en", 2, Rule::Reuse}}});
        player.enter("cecum");
        const QMap<QString, QString> refusals{{"", "Not enough letters."},
                                              {"cy", "Not enough letters."},
                                              {"c nic", "Fill in the blanks first."},
                                              {"cxxxc", "Not in the dictionary."},
                                              {"trace", "The first letter must be C."},
                                              {"candy", "Your guess must contain C 2 times."}};
        for (const auto &[guess, message] : refusals.asKeyValueRange()) {
            player.press(Qt::Key_Escape);
            player.enter(guess);
            QCOMPARE(player.message(), message);
        }
        QVERIFY(player.model().isPlaying());
    }

    void animationsDropNoKey()
    {
        const Player player;
        player.enter("cloud");
        Player::type("moist");
        QCOMPARE(player.row(0) + player.row(1), "CLOUDMOIST");
    }

    void theKeysKeepTheirLookWhileTheRowTurns()
    {
        const Player player;
        const QWidget *keys = player.find<VirtualKeyboard>();
        const QRect place(keys->mapTo(player.window.get(), QPoint()), keys->size());
        const auto look = [&] { return player.window->grab(place).toImage(); };
        Player::type("crane");
        const QImage before = look();
        player.session->model().submit();
        QVERIFY(keys->isHidden() && look() == before);
        QTRY_VERIFY(look() != before);
    }

    void modifiersTypeNothingButAltGrDoes()
    {
        const Player player({.code = PuzzleCode{{"żółty", "pl"}}});
        Player::send(Qt::Key_R, "R", Qt::ControlModifier | Qt::ShiftModifier);
        Player::send(Qt::Key_X, "x", Qt::AltModifier);
        Player::send(0x17B, "ż", Qt::ControlModifier | Qt::AltModifier);
        Player::send(0xD3, "ó", Qt::GroupSwitchModifier);
        QCOMPARE(player.row(0), "ŻÓ");
    }

    void capsLockAndTheNumberPadWork()
    {
        const Player player;
        Player::type("CRANE");
        player.press(Qt::Key_Enter, Qt::KeypadModifier);
        QCOMPARE(player.model().game().outcome(), Outcome::Won);
    }

    void aClickLeavesTheKeysWithTheBoard()
    {
        const Player player;
        player.press(Qt::Key_G, Qt::ControlModifier);
        player.click("Play Again");
        player.click("M");
        player.enter("oist");
        QCOMPARE(player.record().game.guessTexts(), QStringList{"moist"});
        QCOMPARE(player.row(1), "");
    }

    void aDeadKeyMakesOneTile()
    {
        const Player player({.code = PuzzleCode{{"fête", "fr"}}});
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        Player::send(Qt::Key_Dead_Circumflex, {});
        compose("", "^");
        compose("ê");
        QCOMPARE(player.row(0), "E");
    }

    void anAccentMenuReplacesTheLetterThatOpenedIt()
    {
        const Player player({.code = PuzzleCode{{"año", "es"}}});
        Player::type("an");
        compose("ñ", "", 1);
        QCOMPARE(player.row(0), "AÑ");
        Player::type("on"); // The row is full, so there is no letter to replace.
        compose("ñ", "", 1);
        QCOMPARE(player.row(0), "AÑO");
    }

    void aSyllableShowsWhileItIsComposed()
    {
        const Player player({.code = PuzzleCode{{"사과", "ko"}}});
        compose("", "사");
        compose("", "삭");
        QCOMPARE(player.row(0), "ㅅㅏㄱ");
        compose("", "사"); // Backspace goes to the input method.
        QCOMPARE(player.row(0), "ㅅㅏ");
        compose("사", "고");
        QCOMPARE(player.row(0), "ㅅㅏㄱㅗ");
        compose("");
        QCOMPARE(player.row(0), "ㅅㅏ");
        compose("", "과");
        compose("과");
        player.press(Qt::Key_Return);
        QCOMPARE(player.model().game().outcome(), Outcome::Won);
    }

    void anInputMethodsForeignLettersAreRefusedOnceTheyAreSettled()
    {
        const Player player;
        compose("", "사");
        QVERIFY(!player.message().contains("keyboard layout"));
        compose("사");
        QCOMPARE(player.row(0), "");
        QVERIFY(player.message().contains("keyboard layout"));
    }

    void aRussianLayoutIsExplainedAndKeepsItsShortcuts()
    {
        const Player player;
        Player::type("с");
        QCOMPARE(player.row(0), "");
        QVERIFY(player.message().contains("keyboard layout"));
        Player::send(u'Т', "т", Qt::ControlModifier);
        QCOMPARE(player.record().mode, Mode::Practice);
    }

    void enterPlaysAgainAfterASecondAndNeverByRepeat()
    {
        const Player player;
        Player::type("crane");
        Player::send(Qt::Key_Return, "\r");
        Player::send(Qt::Key_Return, "\r");
        QTest::qWait(1100);
        Player::send(Qt::Key_Return, "\r", {}, true);
        QVERIFY(!player.model().isPlaying());
        player.press(Qt::Key_Return);
        QVERIFY(player.model().isPlaying());
    }

    void arrowsWalkTheTilesAndTabReachesTheKeys()
    {
        const Player player;
        player.enter("cloud");
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget(), player.tile(0, 1));
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Space);
        QCOMPARE(player.row(1), "Z");
    }

    void anotherKeyboardLeavesTheKeysWithTheBoard()
    {
        const Player player;
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Right);
        player.session->settings().set(setting::keyboard, "azerty");
        player.appearance->refresh();
        Player::type("a");
        QCOMPARE(player.row(0), "A");
    }

    void tabReachesTheMessagesButton()
    {
        Player player;
        player.restart({.file = player.write("one.txt", "crane")});
        player.enter("moist");
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Return);
        Player::type("c");
        QCOMPARE(player.row(0) + player.row(1), "MOISTC");
    }

    void f2SaysAllThatIsKnown()
    {
        const Player player;
        player.enter("eerie");
        player.press(Qt::Key_F2);
        QCOMPARE(player.message(),
                 "5 letters. E is letter 5. The word has only 1 E. R is in the word, but not letter 3. "
                 "Not in the word: I. 5 tries left.");
    }

    void hebrewRunsRightToLeft()
    {
        const Player player({.code = PuzzleCode{{"שלום", "he"}}});
        QVERIFY(player.tile(0, 0)->x() > player.tile(0, 1)->x());
        player.enter("שלום");
        QCOMPARE(player.model().game().outcome(), Outcome::Won);
    }
};

WORDLE_SUITE(TypingTest)
#include "typing_test.moc"
