#include "player.h"
#include "ui/pages/guess_card.h"
#include "ui/text/coach_text.h"
#include "ui/text/review_text.h"
#include "ui/widgets/mark_editor.h"
#include "ui/widgets/word_grid.h"

#include <QLineEdit>

using namespace wordle;
using test::Player;

namespace {

constexpr int timeout = 30'000;

Game englishGame(const QString &secret, const QString &guesses)
{
    Game game({secret, "en"});
    for (const QString &guess : guesses.split(' '))
        game.play(toWord(guess, game.language()));
    return game;
}

QString lastComment(const QString &secret, const QString &guesses)
{
    const Game game = englishGame(secret, guesses);
    Progress progress;
    const Review result = review(WordSource("en").briefFor(game), game, progress);
    return ReviewText(game, result).comment(int(game.guesses().size()) - 1);
}

Hint hintAfter(const QString &secret, const QString &guesses)
{
    const Game game = englishGame(secret, guesses);
    Progress progress;
    return hint(WordSource("en").briefFor(game), game.guesses(), progress);
}

} // namespace

class CoachTest : public QObject
{
    Q_OBJECT
private slots:
    void aGoodProbeIsPraised()
    {
        const QString comment = lastComment("vowel", "crane moist " + hintAfter("vowel", "crane moist").guess);
        QVERIFY2(comment.contains("A good probe") && comment.endsWith("The coach agrees."), qPrintable(comment));
        QVERIFY(!comment.contains("ignored"));
        const QString bawdy = lastComment("vowel", "crane moist bawdy");
        QVERIFY2(bawdy.contains("A good probe") && !bawdy.contains("ignored"), qPrintable(bawdy));
    }

    void aSlipIsCorrected()
    {
        const QString comment = lastComment("vowel", "crane moist hotel motel");
        QVERIFY2(comment.contains("It ignored what the colours had shown."), qPrintable(comment));
    }

    void anEqualGuessIsCalledSo()
    {
        const QString comment = lastComment("snafu", "audio stern snafu");
        QVERIFY2(comment.endsWith("Just as good as the coach’s SAUNA."), qPrintable(comment));
    }

    void adviceIsWhatAPersonWouldSay()
    {
        const Language &english = languageFor("en");
        QCOMPARE(CoachText::advice(hintAfter("snafu", "audio stern"), english),
                 "Try SAUNA. It is a toss-up: if it is wrong, play the other word.");
        const Hint probe{.possible = 4,
                         .guess = "flame",
                         .groups = 4,
                         .largestGroup = 1,
                         .winningGuess = "fight",
                         .tested = {{"f", "l", "m"}},
                         .attemptsLeft = 4};
        QCOMPARE(CoachText::advice(probe, english),
                 "Try FLAME. It cannot win, but testing F, L and M tells you the word. Best word that can win: FIGHT.");
    }

    void aClueHelpsWithoutGivingTheWordAway()
    {
        Player player;
        player.restart({.file = player.write("paint.tsv", "word\tmeaning\npaint\tmake a painting\n")});
        player.choose("meaning");
        QCOMPARE(player.message(), "Meaning: It begins with P.");
        player.restart({.file = player.write("school.csv", "word,meaning\n学校,学生在学校上课\n")});
        player.choose("meaning");
        QCOMPARE(player.message(), "Meaning: 学生在____上课");
    }

    void aReviewOpensWithTheVerdictAndEachGuessOpens()
    {
        const Player player({.code = PuzzleCode{{"snafu", "en"}}});
        for (const char *guess : {"audio", "stern", "snafu"})
            player.enter(guess);
        player.choose("review");
        QTRY_VERIFY_WITH_TIMEOUT(player.page(), timeout);
        player.attend();
        const QString verdict = QApplication::focusWidget()->accessibleName();
        for (const char *part : {"You 3, coach ", "Skill ", "luck ", "The turning point"})
            QVERIFY2(verdict.contains(part), qPrintable(verdict));

        auto *left = player.page()->findChildren<GuessCard *>()[1]->findChild<WordGrid *>();
        QVERIFY(!left->isVisible());
        player.click("Details of guess 2");
        QVERIFY(left->isVisible() && left->count() == 2);
        QCOMPARE(left->item(0)->text() + left->item(1)->text(), "SAUNASNAFU");
    }

    void aGameElsewhereGetsHintsAndThenAReview()
    {
        const Player player;
        player.choose("solver");
        Player::type("audio stern");
        const auto *marks = player.find<MarkEditor>();
        player.click(marks->tile(0, 0));
        player.click(marks->tile(0, 1));
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Left);
        Player::type("31112");
        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(player.label("note").contains("Try"), timeout);
        QCOMPARE(player.label("note"),
                 "2 words still possible. " + CoachText::advice(hintAfter("snafu", "audio stern"), languageFor("en")));
        QCOMPARE(player.find<WordGrid>()->count(), 2);
        QVERIFY(!player.record().wasHelped());

        player.click("Review");
        QCOMPARE(player.label("note"), "A review needs the answer. Type it, or add the winning guess.");
        player.find<QLineEdit>("answer")->setText("crane");
        player.click("Review");
        QCOMPARE(player.label("note"), "If the answer is CRANE, then AUDIO has other colours than those set here.");
        player.find<QLineEdit>("answer")->clear();
        player.find<QLineEdit>("guesses")->setText("audio stern snafu");
        player.find<QLineEdit>("guesses")->setFocus();
        player.press(Qt::Key_Tab);
        Player::type("33333");
        player.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(player.find<GuessCard>(), timeout);
        QVERIFY(player.allText().contains("You 3, coach "));
    }

    void aGameThatCannotBeReviewedStaysInItsDialog()
    {
        const Player player;
        player.choose("solver");
        player.enter("cat dog");
        QVERIFY(Player::dialog() && !player.label("note").isEmpty());
    }

    void contradictingColoursAreNamed()
    {
        const Player player;
        player.choose("solver");
        Player::type("crane route");
        player.click(player.find<MarkEditor>()->tile(1, 0));
        player.click("Hint");
        QCOMPARE(player.label("note"),
                 "These colours contradict each other. Check the R in guess 2 against the other tiles.");
        player.find<QLineEdit>("guesses")->setText("crane rout");
        player.click("Hint");
        QCOMPARE(player.label("note"), "“rout” is not as long as the first guess.");
    }

    void statisticsWorkOutSkillAndLuck()
    {
        const Player player;
        player.enter("crane");
        player.choose("statistics");
        QTRY_COMPARE_WITH_TIMEOUT(player.label("trend"), "From your last game without help.", timeout);
        const auto kept = player.session->history().find(player.record().id).value()->review;
        QVERIFY(kept && kept->luck == 100);
        QVERIFY(player.allText().contains(QString("Skill %1, luck 100").arg(kept->skill)));
    }
};

WORDLE_SUITE(CoachTest)
#include "coach_test.moc"
