#include "coach/explain.h"
#include "lists.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// FLMNR tells all six apart, and FLMZZ half of them.
CoachBrief sixWords()
{
    return briefOf("fight light might night right sight", "flmnr flmzz nrszz zzzzz");
}

Hint firstHint(const CoachBrief &brief)
{
    Progress progress;
    return hint(brief, {}, progress);
}

Review reviewed(const CoachBrief &brief, const QString &secret, const QString &guesses)
{
    Game game({secret, "und", brief.attempts, brief.rule});
    for (const QString &guess : guesses.split(' '))
        game.play(tilesOf(guess));
    Progress progress;
    return review(brief, game, progress);
}

QString guessesOf(const Game &game)
{
    QStringList words;
    for (const MarkedGuess &guess : game.guesses())
        words += guess.word.join(QString());
    return words.join(' ');
}

} // namespace

class ExplanationTest : public QObject
{
    Q_OBJECT

private slots:
    void aProbeNamesItsLettersAndTheBestWordThatCanWin()
    {
        const Hint hint = firstHint(sixWords());
        QCOMPARE(hint.tested.whether.join(' '), "f l m n r");
        QVERIFY(hint.tested.where.isEmpty());
        QCOMPARE(hint.winningGuess, "fight");
        QCOMPARE(hint.attemptsLeft, 6);
    }

    void aLetterThatAllWordsHaveIsTestedForItsPlace()
    {
        const Hint hint = firstHint(briefOf("stop spot sopt"));
        QCOMPARE(hint.guess, "stop");
        QVERIFY(hint.tested.whether.isEmpty() && hint.winningGuess.isEmpty());
        QCOMPARE(hint.tested.where.join(' '), "t o p");
    }

    void keepsToEverydayWordsAtASmallCost()
    {
        CoachBrief brief = sixWords();
        brief.everyday = listOf({"flmzz", "nrszz", "lmnrs"}); // The last is no allowed guess.
        const Hint hint = firstHint(brief);
        QCOMPARE(hint.guess, "flmzz");
        QVERIFY(!hint.isRare && !hint.mayLose);

        const ReviewedGuess rare = reviewed(brief, "night", "flmnr night").guesses.first();
        QCOMPARE(rare.coachChoice, "flmzz");
        QCOMPARE(rare.skill, 100);
    }

    void takesARareWordToSaveTheGame()
    {
        CoachBrief brief = sixWords();
        brief.everyday = listOf({"flmzz"});
        brief.attempts = 2;
        const Hint hint = firstHint(brief);
        QCOMPARE(hint.guess, "flmnr");
        QVERIFY(hint.isRare && !hint.mayLose);
    }

    void anEmptyEverydayListRulesOutNothing()
    {
        CoachBrief brief = sixWords();
        brief.everyday = listOf({});
        QVERIFY(firstHint(brief).guess == "flmnr" && !firstHint(brief).isRare);
    }

    void showsHowBothGuessesSplitTheWords()
    {
        const ReviewedGuess row = reviewed(sixWords(), "night", "flmzz night").guesses.first();
        QCOMPARE(row.split.sizes, QList<int>({3, 1, 1, 1}));
        QCOMPARE(row.split.sizeWithSecret, 3);
        QCOMPARE(row.split.averageLeft, 2.0);
        QCOMPARE(row.coachSplit.groups, 6);
        QCOMPARE(row.coachSplit.sizeWithSecret, 1);
        QCOMPARE(row.words.join(' '), "night right sight");
        // 12 guesses in all for FLMNR, 15 for NRSZZ, and 16 for FIGHT.
        QCOMPARE(row.alternatives.size(), 3);
        QVERIFY(row.alternatives[0].word == "flmnr" && row.alternatives[0].skill == 100);
        QVERIFY(row.alternatives[1].word == "nrszz" && row.alternatives[1].skill == 50);
        QVERIFY(row.alternatives[2].couldWin && row.alternatives[2].skill == 33);
    }

    void tellsAProbeFromASlip()
    {
        const auto second = [](const QString &guess) {
            return reviewed(sixWords(), "night", "fight " + guess).guesses.last();
        };
        QVERIFY(second("flmnr").isProbe && second("flmnr").skill == 100);
        QVERIFY(second("flmzz").isProbe && second("flmzz").skill < ReviewedGuess::goodSkill);
        QVERIFY(!second("zzzzz").isProbe); // It tests nothing.
        QVERIFY(!second("lithe").isProbe); // It moves known letters about.
        QVERIFY(!second("lmlml").isProbe); // It has only two letters to test.
        QVERIFY(!second("light").isProbe); // It could win.
    }

    void saysWhenAGuessRiskedTheGame()
    {
        CoachBrief brief = sixWords();
        QVERIFY(!reviewed(brief, "night", "fight").guesses.first().riskedLoss);
        brief.attempts = 2;
        QVERIFY(reviewed(brief, "night", "fight").guesses.first().riskedLoss);
    }

    void theVerdictLeavesOutTheForcedLastGuess()
    {
        const Review review = reviewed(sixWords(), "night", "fight flmnr night");
        QCOMPARE(review.skill, 67); // 33 and 100
        QCOMPARE(review.luck, 46);  // 42 and 50
        QVERIFY(review.turningPoint.kind == TurningPoint::Mistake && review.turningPoint.guess == 0);
        QCOMPARE(guessesOf(review.coachGame), "flmnr night");
    }

    void withoutAMistakeTheTurningPointIsLuckOrTheSharpestCut()
    {
        QCOMPARE(reviewed(sixWords(), "night", "flmnr night").turningPoint.kind, TurningPoint::Narrowing);
        const CoachBrief brief = briefOf("fight light might night right sight");
        const TurningPoint lucky = reviewed(brief, "light", "fight light").turningPoint;
        QVERIFY(lucky.kind == TurningPoint::GoodLuck && lucky.guess == 1);
    }

    void neitherAProbeNorAGambleThatCameOffIsTheMistake()
    {
        QCOMPARE(reviewed(sixWords(), "fight", "fight").turningPoint.kind, TurningPoint::GoodLuck);
        const auto kindOfProbe = [](int skill, bool riskedLoss) {
            Review review{
                {{.before = 40, .after = 5, .skill = skill, .luck = 50, .isProbe = true, .riskedLoss = riskedLoss}}};
            coach::addVerdict(review);
            return review.turningPoint.kind;
        };
        QCOMPARE(kindOfProbe(60, false), TurningPoint::Narrowing);
        QCOMPARE(kindOfProbe(60, true), TurningPoint::Mistake);
        QCOMPARE(kindOfProbe(40, false), TurningPoint::Mistake);
    }

    void theCoachPlaysAsItsHintsWould()
    {
        const CoachBrief brief = madeUpBrief(3, 150, 100, 4, "abcdefgh");
        for (int place = 0; place < 150; place += 15) {
            const QString secret = brief.answers->spelling(place);
            Game hinted({secret, "und"});
            for (Progress progress; !hinted.isOver();)
                QVERIFY(hinted.play(tilesOf(hint(brief, hinted.guesses(), progress).guess)));
            const QString opening = hinted.guesses().first().word.join(QString());
            for (const QString &played : {QString("zzzz"), QString(opening + " zzzz")})
                QCOMPARE(guessesOf(reviewed(brief, secret, played).coachGame), guessesOf(hinted));
        }
    }
};

WORDLE_SUITE(ExplanationTest)
#include "explanation_test.moc"
