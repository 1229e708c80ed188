#include "coach/review.h"
#include "lists.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

namespace {

Hint hintInGame(CoachBrief brief, const QString &secrets, const QString &guesses, int attempts = 0)
{
    brief.attempts = attempts > 0 ? attempts : attemptsFor(int(secrets.count(' ')) + 1);
    Game game({secrets, "und", brief.attempts});
    for (const QString &guess : guesses.split(' ', Qt::SkipEmptyParts))
        game.play(tilesOf(guess));
    Progress progress;
    return hintOnBoards(brief, game.boards(), progress);
}

} // namespace

class BoardsHintTest : public QObject
{
    Q_OBJECT

    const CoachBrief m_traps =
        briefOf("fight light might night sight found mound pound sound bound crane", "flams thund");

private slots:
    void aBoardsOnlyWordComesFirst()
    {
        const Hint hint = hintInGame(m_traps, "light crane", "thund");
        QVERIFY(hint.guess == "crane" && hint.couldWin && hint.board == 1 && hint.fewest() == 1);
        QCOMPARE(hint.possible, hint.boards[0].count + 1);
    }

    void aProbeServesEveryBoard()
    {
        const Hint hint = hintInGame(m_traps, "light mound", "thund");
        QVERIFY(hint.guess == "flams" && !hint.couldWin);
        QCOMPARE(hint.tested.whether.join(' '), "f l m s");
        QCOMPARE(hint.largestGroup, 2); // BOUND and POUND
    }

    void withNoTryToSpareItGoesForABoard() { QVERIFY(hintInGame(m_traps, "light mound", "thund", 3).couldWin); }

    void theSecretsDiffer()
    {
        // Two boards share two words, so either is sure to solve one, though the others tell more of boards 3 and 4.
        const Hint hint = hintInGame(briefOf("bat cat dig fig pig wig", "dfp xat"), "bat cat dig pig", "xat");
        QVERIFY(hint.guess == "bat" && hint.couldWin);
    }

    void theLastBoardIsASingleBoardWithoutARule()
    {
        CoachBrief strict = m_traps;
        strict.rule = Rule::Fit;
        const Hint hint = hintInGame(strict, "crane light", "crane");
        QVERIFY(hint.boards[0].count == 0 && hint.boards[1].count == hint.possible && hint.board == 1);
        QCOMPARE(hint.guess, "flams");
    }

    void neverHintedWordsAreNotSuggested()
    {
        CoachBrief brief = m_traps;
        brief.neverHinted = listOf({"crane", "flams"});
        const Hint hint = hintInGame(brief, "light crane", "thund");
        QVERIFY(!hint.guess.isEmpty() && hint.guess != "crane" && hint.guess != "flams");
        QVERIFY(hint.boards[1].count == 1 && hint.boards[1].words.isEmpty());
    }

    void aSecretFromOutsideTheListDoesNotStopTheOtherBoards()
    {
        const Hint amongGuesses = hintInGame(m_traps, "light flams", "thund");
        QVERIFY(amongGuesses.amongGuesses && amongGuesses.guess == "flams");
        const Hint unknown = hintInGame(m_traps, "zzzzd crane", "thund");
        QVERIFY(unknown.boards[0].count == 0 && unknown.guess == "crane" && unknown.board == 1);
    }

    void aListOfJustEnoughWordsIsSolvedWithoutAMiss()
    {
        const QString words = "bat cat fat hat mat pat rat sat";
        Progress progress;
        const Game game = coachGame(briefOf(words, "bcf"), {words, "und", attemptsFor(8)}, progress);
        QVERIFY(game.outcome() == Outcome::Won && game.guesses().size() == 8);
    }

    void anyAlphabetLengthAndSizeIsPlayedAlikeOnAnyThreads()
    {
        for (const auto &[count, length, letters] :
             {std::tuple(300, 4, hanLetters(12)), std::tuple(6000, 7, QString("abcdefghij")),
              std::tuple(400, 13, QString("abcdefgh"))}) {
            CoachBrief brief = madeUpBrief(1, count, 100, length, letters);
            QStringList secrets;
            for (int board = 0; board < 4; ++board)
                secrets += brief.answers->spelling(board * count / 4);
            const Puzzle puzzle{secrets.join(' '), "und", attemptsFor(4)};
            Progress progress;
            const Game game = coachGame(brief, puzzle, progress);
            QCOMPARE(game.outcome(), Outcome::Won);
            brief.threads = 1;
            QCOMPARE(coachGame(brief, puzzle, progress), game);
            // A guess of unknown letters leaves every word, so a long list is sampled.
            const Hint sampled = hintInGame(brief, puzzle.secret, QString(length, 'z'));
            QVERIFY(sampled.possible == 4 * count && !sampled.guess.isEmpty());
        }
    }

    void cancelledWorkReturns()
    {
        Game game({"light mound", "und", attemptsFor(2)});
        game.play(tilesOf("thund"));
        game.giveUp();
        Progress progress;
        progress.cancelled = true;
        QVERIFY(hintOnBoards(m_traps, game.boards(), progress).guess.isEmpty());
        QCOMPARE(review(m_traps, game, {}, progress).guesses.size(), 1);
    }
};

WORDLE_SUITE(BoardsHintTest)
#include "boards_hint_test.moc"
