#include "lists.h"
#include "support/marks_text.h"
#include "support/suite.h"

#include <QHash>

using namespace wordle;
using namespace wordle::test;

namespace {

Hint hintOf(const CoachBrief &brief, const QList<MarkedGuess> &played = {})
{
    Progress progress;
    return hint(brief, played, progress);
}

CoachBrief trapBrief()
{
    return briefOf("fight light might night right sight crane", "zzzzz flmnr rnmlf");
}

} // namespace

class HintTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesATrapByAWordThatCannotWin()
    {
        const Hint hint = hintOf(trapBrief(), {marked("fight", "tight")});
        QCOMPARE(hint.possible, 6);
        QCOMPARE(hint.boards[0].words.join(' '), "fight light might night right sight");
        QCOMPARE(hint.guess, "flmnr");
        QCOMPARE(hint.groups, 6);
        QCOMPARE(hint.largestGroup, 1);
        QVERIFY(!hint.couldWin && !hint.mayLose && !hint.amongGuesses);
    }

    void obeysTheRule()
    {
        for (const Rule rule : {Rule::Reuse, Rule::Fit}) {
            CoachBrief brief = trapBrief();
            brief.rule = rule;
            const Hint hint = hintOf(brief, {marked("fight", "tight")});
            QCOMPARE(hint.guess, "fight");
            QCOMPARE(hint.largestGroup, 5);
            QVERIFY(hint.couldWin && hint.mayLose);
        }
    }

    void triesToWinWithTheLastAttempt()
    {
        CoachBrief brief = trapBrief();
        brief.attempts = 2;
        const Hint hint = hintOf(brief, {marked("fight", "tight")});
        QCOMPARE(hint.guess, "fight");
        QVERIFY(hint.mayLose);
    }

    void prefersAnAnswerAmongEquals()
    {
        // Both "cat" and "bcx" take six guesses in all.
        QCOMPARE(hintOf(briefOf("cat bat hat", "bcx")).guess, "cat");
    }

    void neverSuggestsABarredWord()
    {
        CoachBrief brief = trapBrief();
        brief.neverHinted = listOf({"flmnr", "fight", "other", "long"});
        const Hint hint = hintOf(brief, {marked("fight", "tight")});
        QCOMPARE(hint.guess, "rnmlf");
        QCOMPARE(hint.possible, 6);
        QVERIFY(!hint.boards[0].words.contains("fight"));

        const Hint last = hintOf(brief, {marked("fight", "flmnr")});
        QCOMPARE(last.possible, 1);
        QVERIFY(last.guess.isEmpty() && last.boards[0].words.isEmpty());
    }

    void turnsToTheGuessesWhenNoAnswerFits()
    {
        CoachBrief brief = briefOf("bat cat", "dog fog bat");
        brief.guesses += listOf({"fog", "hog"});
        const Hint hint = hintOf(brief, {marked("dog", "log")});
        QVERIFY(hint.amongGuesses);
        QCOMPARE(hint.boards[0].words.join(' '), "dog fog hog");
        QCOMPARE(hint.guess, "dog");
    }

    void triesEverydayGuessesBeforeRareOnes()
    {
        CoachBrief brief = briefOf("bat cat", "dog fog hog cog");
        brief.everyday = listOf({"fog", "hog", "log"}); // The last is no allowed guess.
        QCOMPARE(hintOf(brief, {marked("cog", "dog")}).boards[0].words.join(' '), "fog hog");
        QCOMPARE(hintOf(brief, {marked("cog", "dog"), marked("cog", "fog"), marked("cog", "hog")}).guess, "cog");
    }

    void namesALastResortOnlyWhenNoOtherWordIsLeft()
    {
        CoachBrief brief = briefOf("bat cat hat");
        brief.neverHinted = listOf({"bat", "hat"});
        brief.lastResort = listOf({"bat"});
        QCOMPARE(hintOf(brief, {marked("bat", "hat")}).guess, "cat");
        QCOMPARE(hintOf(brief, {marked("bat", "cat")}).guess, "bat");
        QCOMPARE(hintOf(brief, {marked("hat", "cat"), marked("hat", "bat")}).guess, "");
    }

    void allowsForUnlikelyWordsOnceAttemptsRunShort()
    {
        // Both "cat" and "bcx" take six guesses in all, but "bcx" would also show up "xat".
        CoachBrief brief = briefOf("cat bat hat", "cat bat hat bcx xat");
        brief.likely = brief.answers;
        QCOMPARE(hintOf(brief).guess, "cat");
        brief.attempts = 3;
        QCOMPARE(hintOf(brief).guess, "bcx");
    }

    void saysWhenNoWordFits()
    {
        // The checker would have marked the first E, not the second.
        for (const MarkedGuess &guess : {MarkedGuess{tilesOf("eex"), *parseFeedback("-|-")}, marked("bats", "cats")}) {
            const Hint hint = hintOf(briefOf("abe cat", "dog"), {guess});
            QCOMPARE(hint.possible, 0);
            QVERIFY(hint.guess.isEmpty());
        }
    }

    void takesLettersAsTiles()
    {
        const Language &french = languageFor("fr");
        const CoachBrief brief{.answers = listOf({"cœur", "sœur", "élève", "mot"}, french)};
        const Word guess = toWord("peurs", french);
        QCOMPARE(hintOf(brief, {{guess, check(toWord("soeur", french), guess)}}).boards[0].words, QStringList("sœur"));
        QCOMPARE(hintOf(brief, {{guess, check(toWord("eleve", french), guess)}}).guess, "élève");

        for (const char *words : {"किताब कुताब किसान", "𠀀𠀁𠀂 𠀃𠀁𠀂 𠀀𠀄𠀅"}) {
            const QStringList spelled = QString(words).split(' ');
            QCOMPARE(hintOf(briefOf(words), {marked(spelled[1], spelled[0])}).boards[0].words, QStringList(spelled[1]));
        }
    }

    void countsEveryWordOfAListThatItSamples()
    {
        const CoachBrief brief = madeUpBrief(5, 20'000, 0, 6, "abcdefghijklmnop");
        const Hint hint = hintOf(brief);
        QCOMPARE(hint.possible, 20'000);
        QCOMPARE(hint.boards[0].words.size(), 1000);
        QVERIFY(hint.couldWin);
        QHash<QString, int> groups;
        const Word guess = tilesOf(hint.guess);
        for (int index = 0; index < brief.answers->size(); ++index)
            ++groups[toText(check(brief.answers->word(index), guess))];
        QCOMPARE(hint.groups, groups.size());
        QCOMPARE(hint.largestGroup, std::ranges::max(groups.values()));
    }

    void givesNothingOnceCancelled()
    {
        Progress progress;
        progress.cancelled = true;
        QVERIFY(hint(trapBrief(), {}, progress).guess.isEmpty());
    }
};

WORDLE_SUITE(HintTest)
#include "hint_test.moc"
