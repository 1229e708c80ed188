#include "coach/review.h"
#include "lists.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// FLMNR tells all six apart, and FLMZZ half of them.
CoachBrief lookAlikes()
{
    return briefOf("fight light might night right sight", "flmnr flmzz zzzzz");
}

Review reviewOf(const QString &secret, const QString &guesses, int attempts = classicAttempts,
                const CoachBrief &brief = lookAlikes())
{
    Game game({secret, "und", attempts});
    for (const QString &guess : guesses.split(' ', Qt::SkipEmptyParts))
        game.play(tilesOf(guess));
    Progress progress;
    return review(brief, game, {}, progress);
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void givesFullMarksToTheBestPlay()
    {
        const Review review = reviewOf("night", "flmnr night");
        QVERIFY(!review.answerOutside);
        QCOMPARE(review.guesses.size(), 2);
        QCOMPARE(review.guesses[0].before, 6);
        QCOMPARE(review.guesses[0].after, 1);
        QCOMPARE(review.guesses[0].coachChoice, "flmnr");
        QCOMPARE(review.guesses[1].coachChoice, "night");
        QCOMPARE(review.score, ReviewScore({100, 50}));
        QCOMPARE(review.lesson.kind, Lesson::WellPlayed);
    }

    void tellsLuckFromSkill()
    {
        // "fight" first takes 16 guesses over the six answers, against 12: two thirds of a guess more for each.
        // Five secrets would have left more, and one as many: 5.5 of 6.
        QCOMPARE(reviewOf("fight", "fight").score, ReviewScore({33, 92}));
        // None would have left more, and five as many: 2.5 of 6.
        QCOMPARE(reviewOf("light", "fight").score, ReviewScore({33, 42}));
    }

    void givesNothingForAWastedGuess()
    {
        QCOMPARE(reviewOf("night", "zzzzz").score.value().skill, 0);
        QCOMPARE(reviewOf("night", "flmnr", 1).score.value().skill, 0);
        QCOMPARE(reviewOf("night", "sight", 1).score.value().skill, 100);
    }

    void theScoreLeavesOutTheForcedLastGuess()
    {
        QCOMPARE(reviewOf("night", "fight flmnr night").score, ReviewScore({67, 46})); // 33 and 100; 42 and 50
    }

    void namesATrapAndTheProbeThatBreaksIt()
    {
        const Lesson lesson = reviewOf("night", "fight flmnr night").lesson;
        QCOMPARE(lesson.kind, Lesson::Trap);
        QCOMPARE(lesson.pattern, Word({"", "i", "g", "h", "t"}));
        QCOMPARE(lesson.tiles, QList<Lesson::Tile>({{0, 0}}));
        QCOMPARE(lesson.betterWord, "flmnr");
        QCOMPARE(lesson.telling, QList({0, 1, 2, 3, 4}));
    }

    void missingTheOnlyWordLeftIsALessonWithoutAScore()
    {
        const Review review = reviewOf("night", "flmnr zzzzz night");
        QCOMPARE(review.lesson.kind, Lesson::DroppedLetter);
        QVERIFY(review.lesson.guess == 1 && !review.guesses[1].score);
    }

    void countsInAnAnswerFromOutside()
    {
        const Review review = reviewOf("wight", "qqqqq flmnr sight wight");
        QVERIFY(review.answerOutside);
        QCOMPARE(review.guesses[0].before, 7);
        QCOMPARE(review.guesses[1].after, 2);
        QCOMPARE(review.guesses[3].coachChoice, "wight");
        QVERIFY(review.coachGame.gaveUp()); // It is not told the answer.
    }

    void neverChoosesABarredWord()
    {
        CoachBrief brief = lookAlikes();
        brief.neverHinted = listOf({"flmnr", "flmzz", "night"});
        const Review review = reviewOf("night", "flmnr night", classicAttempts, brief);
        QCOMPARE(review.guesses[0].coachChoice, "fight");
        QCOMPARE(review.guesses[0].score.value().skill, 100);
        QVERIFY(review.guesses[1].coachChoice.isEmpty());
    }

    void aRareWordCanBeatTheCoachsEverydayOne()
    {
        CoachBrief brief = lookAlikes();
        brief.everyday = listOf({"flmzz"});
        const ReviewedGuess rare = reviewOf("night", "flmnr night", classicAttempts, brief).guesses.first();
        QCOMPARE(rare.coachChoice, "flmzz");
        QCOMPARE(rare.score.value().skill, 100);
    }

    void theCoachPlaysAsItsHintsWould()
    {
        const CoachBrief brief = madeUpBrief(3, 150, 100, 4, "abcdefgh");
        for (int place = 0; place < 150; place += 15) {
            const QString secret = brief.answers->spelling(place);
            Game hinted({secret, "und"});
            for (Progress progress; !hinted.isOver();)
                QVERIFY(hinted.play(tilesOf(hint(brief, hinted.guesses(), progress).guess)));
            const Review review = reviewOf(secret, hinted.guessTexts().join(' '), classicAttempts, brief);
            QCOMPARE(review.coachGame, hinted);
            QCOMPARE(review.score.value().skill, 100);
        }
    }

    void pricesAnOpener()
    {
        Progress progress;
        const OpenerCost cost = openerCost(lookAlikes(), tilesOf("fight"), progress);
        QCOMPARE(cost.extraTries, 4 / 6.0);
        QCOMPARE(cost.best, "flmnr");
        QCOMPARE(openerCost(lookAlikes(), tilesOf("flmnr"), progress).extraTries, 0.0);
    }

    void hasNoRowsForAGameWithoutGuesses()
    {
        const Review review = reviewOf("night", "");
        QVERIFY(review.guesses.isEmpty() && !review.score && review.lesson.kind == Lesson::NoDecision);
    }
};

WORDLE_SUITE(ReviewTest)
#include "review_test.moc"
