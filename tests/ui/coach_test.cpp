#include "player.h"
#include "ui/text/coach_text.h"
#include "ui/widgets/word_grid.h"

#include <QClipboard>

using namespace wordle;
using test::Player;

class CoachTest : public QObject
{
    Q_OBJECT

    static constexpr int timeout = 60'000;

    static void play(const Player &player, const QString &guesses)
    {
        for (const QString &guess : guesses.split(' '))
            player.enter(guess);
    }

private slots:
    void adviceIsWhatAPersonWouldSay()
    {
        const Language &english = languageFor("en");
        QCOMPARE(CoachText::advice({.possible = 2, .guess = "sauna", .couldWin = true, .attemptsLeft = 4}, english),
                 "Try SAUNA. It is a toss-up: if it is wrong, play the other word.");
        const Hint probe{.possible = 4,
                         .guess = "flame",
                         .groups = 4,
                         .largestGroup = 1,
                         .winningGuess = "fight",
                         .tested = {{"f", "l", "m"}},
                         .attemptsLeft = 4};
        QCOMPARE(CoachText::advice(probe, english),
                 "Try FLAME to test F, L and M. Then you’ll know the word. To go for the win now, try FIGHT.");
    }

    void hintsOnSeveralBoardsNameTheBoard()
    {
        const Language &english = languageFor("en");
        const Hint ready{
            .possible = 13, .guess = "moist", .couldWin = true, .attemptsLeft = 5, .boards = {{12}, {1}}, .board = 1};
        QCOMPARE(CoachText::count(ready), "Board 2 is ready to solve: only one word fits.");
        QCOMPARE(CoachText::advice(ready, english), "Try MOIST: it is the only word left on board 2.");
        const Hint probe{.possible = 9,
                         .guess = "flame",
                         .largestGroup = 1,
                         .tested = {{"f", "l", "m"}},
                         .attemptsLeft = 4,
                         .boards = {{0}, {5}, {4}, {0}}};
        QVERIFY(CoachText::count(probe).startsWith("Board 3 is closest, with 4 word"));
        QCOMPARE(CoachText::advice(probe, english), "Try FLAME to test F, L and M. Then you’ll know every word.");
    }

    void aReviewOfSeveralBoardsShowsTheBoardOfItsLesson()
    {
        const Player player({.code = PuzzleCode{{"sound crane", "en", attemptsFor(2)}}});
        play(player, "crank react vivid fuzzy crane sound");
        player.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(player.page(), timeout);
        const QString text = player.allText();
        QVERIFY2(text.contains("board 2 had only one answer left: CRANE") && text.contains("You, on board 2"),
                 qPrintable(text));
        QVERIFY(!text.contains("Try Again"));
    }

    void anOwnMeaningIsShownWithOnlyTheWordBlanked()
    {
        Player player;
        player.restart({.file = player.write("week.tsv", "word\tmeaning\nwednesday\tthe day after Tuesday\n")});
        player.choose("meaning");
        QCOMPARE(player.message(), "Meaning: the day after Tuesday");
        player.restart({.file = player.write("school.csv", "word,meaning\n学校,学生在学校上课\n")});
        player.choose("meaning");
        QCOMPARE(player.message(), "Meaning: 学生在____上课");
    }

    void aMeaningOutlastsAChangeOfLanguage()
    {
        Player player;
        player.choose("meaning");
        player.session->settings().set(setting::interfaceLanguage, "de");
        player.appearance->refresh();
        player.window = std::make_unique<MainWindow>(*player.session, *player.appearance);
        QVERIFY(player.message().contains("bird"));
    }

    void aFinishedGameShowsTheWordsLeftAndTheCoachsTries()
    {
        const Player player({.code = PuzzleCode{{"snafu", "en"}}});
        play(player, "audio stern snafu");
        QTRY_VERIFY_WITH_TIMEOUT(player.label("countdown").startsWith("The coach took "), timeout);
        const QList<QLabel *> notes = player.find<BoardGrid>("board")->findChildren<QLabel *>();
        QVERIFY(notes.size() == 2 && notes[1]->text() == "2 left" && notes[1]->isVisible());
        player.choose("copyCounts");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n🟩⬛⬛⬛🟨 2\n🟩🟩🟩🟩🟩\n"));
        player.choose("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n🟩⬛⬛⬛🟨\n"));
        player.choose("newGame");
        QVERIFY(player.find<BoardGrid>("board")->findChildren<QLabel *>().isEmpty());
    }

    void aReviewOpensWithItsLessonAndLeadsToADrill()
    {
        const Player player({.code = PuzzleCode{{"jaunt", "en"}}});
        play(player, "crane taunt haunt daunt gaunt jaunt");
        player.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(player.page(), timeout);
        player.attend();
        QCOMPARE(QApplication::focusWidget()->objectName(), "lesson");
        QVERIFY2(QApplication::focusWidget()->accessibleName().contains("AUNT"), qPrintable(player.allText()));

        const Card *third = player.page()->findChildren<Card *>("guess")[2];
        QVERIFY(!third->findChild<WordGrid *>()->isVisible());
        player.click(third->findChild<QPushButton *>("details"));
        QVERIFY(third->findChild<WordGrid *>()->isVisible());
        QCOMPARE(third->findChild<WordGrid *>()->findItems("HAUNT", Qt::MatchExactly).size(), 1);

        player.click("Try Again from Here");
        QVERIFY(!player.page() && player.title() == "Drill");
        QVERIFY(player.row(0) == "CRANE" && player.model().isPlaying() && player.secret() != "jaunt");
    }

    void theSolverTakesColoursByMouseAndByKey()
    {
        const Player player;
        player.choose("solver");
        player.enter("audio");
        player.click(player.tile(0, 0));
        player.press(Qt::Key_Up);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Space);
        QCOMPARE(player.tile(0, 0)->accessibleName(), "Row 1, letter 1: A, wrong spot");
        QCOMPARE(player.tile(0, 1)->accessibleName(), "Row 1, letter 2: U, wrong spot");
        player.enter("stern");
        player.enter("31112");
        QTRY_COMPARE_WITH_TIMEOUT(player.message(), "2 words still possible.", timeout);

        player.click(player.tile(1, 0));
        player.click(player.tile(1, 1));
        player.click(player.tile(1, 1));
        player.enter("tasty");
        player.choose("hint");
        QCOMPARE(player.message(), "These colours can’t all be right. Check the T in guess 3.");
    }

    void statisticsWorkOutSkillAndLuckAndTheUsualOpener()
    {
        const Player player;
        player.enter("crane");
        player.choose("statistics");
        QTRY_COMPARE_WITH_TIMEOUT(player.label("trend"), "From your last game without help.", timeout);
        const auto kept = player.session->history().find(player.record().id).value()->review;
        QVERIFY(kept && kept->luck == 100);
        QVERIFY(player.allText().contains(QString("Skill %1, luck 100").arg(kept->skill)));
        QCOMPARE(player.label("opener"), "");

        for (int game = 0; game < 6; ++game) {
            player.choose("newGame");
            play(player, "fuzzy " + player.secret());
        }
        player.choose("statistics");
        QTRY_COMPARE_WITH_TIMEOUT(player.label("trend"), "Over your last 7 games without help.", timeout);
        QTRY_VERIFY_WITH_TIMEOUT(player.label("opener").startsWith("You usually open with FUZZY. Opening with"),
                                 timeout);
    }
};

WORDLE_SUITE(CoachTest)
#include "coach_test.moc"
