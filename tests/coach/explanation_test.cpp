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
};

WORDLE_SUITE(ExplanationTest)
#include "explanation_test.moc"
