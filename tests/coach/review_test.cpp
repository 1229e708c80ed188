#include "lists.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

namespace {

Review reviewOf(const QString &secret, const QString &guesses, int attempts = classicAttempts,
                const DictionaryPtr &neverHinted = nullptr)
{
    CoachBrief brief = briefOf("fight light might night right sight", "flmnr zzzzz");
    brief.neverHinted = neverHinted;
    Game game({secret, "und", attempts});
    for (const QString &guess : guesses.split(' ', Qt::SkipEmptyParts))
        game.play(tilesOf(guess));
    Progress progress;
    return review(brief, game, progress);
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
        for (const ReviewedGuess &guess : review.guesses) {
            QCOMPARE(guess.skill, 100);
            QCOMPARE(guess.luck, 50);
            QVERIFY(!guess.ignored);
        }
    }

    void tellsLuckFromSkill()
    {
        // "fight" first takes 16 guesses over the six answers, against 12: two thirds of a guess more for each.
        const ReviewedGuess hit = reviewOf("fight", "fight").guesses.first();
        QCOMPARE(hit.skill, 33);
        QCOMPARE(hit.luck, 92); // Five secrets would have left more, and one as many: 5.5 of 6.
        const ReviewedGuess miss = reviewOf("light", "fight").guesses.first();
        QCOMPARE(miss.skill, 33);
        QCOMPARE(miss.luck, 42); // None would have left more, and five as many: 2.5 of 6.
    }

    void givesNothingForAWastedGuess()
    {
        QCOMPARE(reviewOf("night", "zzzzz").guesses.first().skill, 0);
        QCOMPARE(reviewOf("night", "flmnr", 1).guesses.first().skill, 0);
        QCOMPARE(reviewOf("night", "sight", 1).guesses.first().skill, 100);
    }

    void namesTheClueThatWasIgnored()
    {
        const Review review = reviewOf("night", "fight flmnr night");
        QCOMPARE(review.guesses[1].ignored, Refusal({Refusal::MustStay, "i", 1}));
        QCOMPARE(review.guesses[1].skill, 100);
    }

    void countsInAnAnswerFromOutside()
    {
        const Review review = reviewOf("wight", "qqqqq flmnr sight wight");
        QVERIFY(review.answerOutside);
        QCOMPARE(review.guesses[0].before, 7);
        QCOMPARE(review.guesses[1].after, 2);
        QCOMPARE(review.guesses[3].coachChoice, "wight");
    }

    void neverChoosesABarredWord()
    {
        const Review review = reviewOf("night", "flmnr night", classicAttempts, listOf({"flmnr", "night"}));
        QCOMPARE(review.guesses[0].coachChoice, "fight");
        QCOMPARE(review.guesses[0].skill, 100);
        QVERIFY(review.guesses[1].coachChoice.isEmpty());
    }

    void hasNoRowsForAGameWithoutGuesses() { QVERIFY(reviewOf("night", "").guesses.isEmpty()); }
};

WORDLE_SUITE(ReviewTest)
#include "review_test.moc"
