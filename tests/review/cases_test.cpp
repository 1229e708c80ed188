#include "players.h"
#include "support/suite.h"
#include "ui/text/review_text.h"

using namespace wordle;
using namespace wordle::test;

namespace {

/// A game of the built-in English list, and its review.
struct Reviewed {
    Reviewed(const QString &answer, const QString &guesses, Rule rule = Rule::Free, const QList<Help> &help = {})
        : game(Game::replay({answer, "en", classicAttempts, rule}, guesses.split(' ')).value())
    {
        Progress progress;
        review = wordle::review(englishBrief(), game, GameRecord{.game = game, .help = help}.helpedGuesses(), progress);
    }

    [[nodiscard]] ReviewText text() const { return {game, review}; }

    Game game;
    Review review;
};

} // namespace

class CasesTest : public QObject
{
    Q_OBJECT

private slots:
    void namesAHardModeTrapAndTheWayRoundIt()
    {
        const Reviewed jaunt("jaunt", "crane taunt haunt daunt gaunt jaunt", Rule::Reuse);
        const Lesson &lesson = jaunt.review.lesson;
        QCOMPARE(lesson.kind, Lesson::TrapAhead);
        QCOMPARE(lesson.guess, 1);
        QCOMPARE(lesson.tiles, QList<Lesson::Tile>({{1, 0}, {2, 0}, {3, 0}, {4, 0}}));
        QCOMPARE(jaunt.text().lessonTitle(), "The _AUNT trap");
        QVERIFY(jaunt.text().lesson().contains(lesson.betterWord.toUpper()));
        QVERIFY(!findViolation(Rule::Reuse, jaunt.game.guesses().first(1),
                               toWord(lesson.betterWord, jaunt.game.language())));
    }

    void theLessonIsRarelyTheOpener()
    {
        const QStringList openers{"adieu", "crane", "audio", "house", "stare"};
        Player player(englishBrief());
        int aboutOpener = 0;
        for (unsigned seed = 0; seed < 15; ++seed) {
            Progress progress;
            const Game game = player.play(seed, {.careless = 15}, Rule::Free, openers[seed % openers.size()]);
            aboutOpener += int(review(englishBrief(), game, {}, progress).lesson.guess == 0);
        }
        QVERIFY2(aboutOpener <= 2, qPrintable(QString::number(aboutOpener)));
    }

    void doesNotAskToMoveALetterThatIsAlreadyGreen()
    {
        const Reviewed ivory("ivory", "ocean youth smoky boozy proxy glory");
        QVERIFY(!ivory.review.guesses[3].lesson.betterWord.isEmpty());
        QVERIFY(ivory.review.guesses[3].lesson.kind != Lesson::WrongPlace);
    }

    void doesNotBlameWhatTheCoachWouldDo()
    {
        const Reviewed merry("merry", "adieu fuzzy mamma");
        const Lesson &lesson = merry.review.guesses[2].lesson;
        QCOMPARE(lesson.kind, Lesson::GreyLetter);
        QCOMPARE(lesson.letter, "a");
        QVERIFY(!lesson.betterWord.contains(QRegularExpression("[adiufz]")));
    }

    void aProbeMayAllowForLikelyWords()
    {
        const Reviewed found("found", "slate corny whomp fudge found");
        // Among those four, BOUND tells as much and could win, which saves a quarter of a try.
        QCOMPARE(found.review.guesses[3].score.value().skill, 75);
        QCOMPARE(found.review.guesses[3].lesson.kind, Lesson::WellPlayed);
        QVERIFY(found.text().comment(3).contains("a good test"));

        CoachBrief answersAlone = englishBrief();
        answersAlone.likely = nullptr;
        Progress progress;
        QCOMPARE(review(answersAlone, found.game, {}, progress).guesses[3].score.value().skill, 50);
    }

    void aGuessAfterHelpIsNotScored()
    {
        const Reviewed meaning("vowel", "crane moist vowel", Rule::Free, {{Help::Meaning, 1}});
        QVERIFY(meaning.review.guesses[0].score && !meaning.review.guesses[1].score);
        QVERIFY(meaning.review.guesses[2].wasHelped && meaning.text().comment(2).contains("not scored"));
        QCOMPARE(meaning.review.score, meaning.review.guesses[0].score);

        const Reviewed hinted("vowel", "crane moist vowel", Rule::Free, {{Help::Hint, 1}});
        QVERIFY(hinted.review.guesses[1].wasHelped && !hinted.review.guesses[2].wasHelped);

        const Reviewed given("vowel", "vowel", Rule::Free, {{Help::Meaning, 0}});
        QVERIFY(!given.review.score && given.review.lesson.kind == Lesson::NoDecision);
    }

    void theCoachIsAFixedRival()
    {
        Progress progress;
        const Game own = coachGame(englishBrief(), {"vowel", "en"}, progress);
        QCOMPARE(own.guessTexts().first(), hint(englishBrief(), {}, progress).guess);
        for (const char *guesses : {"crane vowel", "slate vowel", "fuzzy vowel"})
            QCOMPARE(Reviewed("vowel", guesses).review.coachGame, own);
    }

    void theOnlyWordLeftIsNotScoredAndTheWinnerIsNamed()
    {
        const Reviewed snafu("snafu", "snarl snack snafu");
        QCOMPARE(snafu.review.guesses[2].before, 1);
        QVERIFY(!snafu.review.guesses[2].score);
        QVERIFY(Reviewed("vowel", "crane vowel").text().headline().startsWith("You win"));
    }

    void reviewsAGamePlayedElsewhere()
    {
        Game game({.language = "en", .length = classicLength});
        const Reviewed known("color", "slate corny color");
        for (const MarkedGuess &guess : known.game.guesses()) {
            game.play(guess.word);
            game.setMarks(int(game.guesses().size()) - 1, guess.marks);
        }
        CoachBrief brief = englishBrief();
        brief.answers = brief.likely;
        Progress progress;
        const Review result = review(brief, game, {}, progress);
        QVERIFY(!result.answerOutside && result.score);
        QStringList left = fitting(wordsOf(brief.likely), "color", {"slate"});
        QCOMPARE(result.guesses[1].before, left.size());
        left.removeIf(
            [&](const QString &word) { return brief.neverHinted->find(toWord(word, game.language())).has_value(); });
        QCOMPARE(result.guesses[1].words, left);
        QCOMPARE(result.coachGame.guessTexts().last(), "color");
    }

    void aTrapOfLikelyWordsIsNamedButNotMarkedDown()
    {
        const Reviewed fixer("fixer", "raise merit fiery finer fiver filer");
        QCOMPARE(fixer.text().lessonTitle(), "The FI_ER trap");
        QCOMPARE(fixer.review.lesson.guess, 3);
        QCOMPARE(fixer.review.guesses[3].extraTries, 0);
    }

    void aTrapIsBlamedOnTheGuessThatEnteredIt()
    {
        QCOMPARE(Reviewed("rower", "ocean horde mosey tower lower bower").review.lesson.guess, 3);
    }

    void aGambleThatPaidOffIsCalledLucky()
    {
        QCOMPARE(Reviewed("elate", "heart elite elate").review.lesson.kind, Lesson::Lucky);
    }
};

WORDLE_SUITE(CasesTest)
#include "cases_test.moc"
