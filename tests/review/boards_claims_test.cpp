// Checks every sentence of reviews on several boards against a count that shares no code with the coach.

#include "players.h"
#include "support/suite.h"
#include "ui/text/review_text.h"

#include <QRegularExpression>

using namespace wordle;
using namespace wordle::test;

namespace {

/// What was so at one guess.
struct BoardFacts {
    QStringList secrets;
    QStringList earlier;
    QString guess;
    QString better;
    QList<QStringList> before; ///< A solved board has no words.

    [[nodiscard]] int after(int board) const
    {
        return guess == secrets[board] ? 0 : int(fitting(before[board], secrets[board], {guess}).size());
    }

    [[nodiscard]] double sum(const std::function<double(int board)> &count) const
    {
        double total = 0;
        for (int board = 0; board < before.size(); ++board)
            total += before[board].isEmpty() ? 0 : count(board);
        return total;
    }

    [[nodiscard]] int allBefore() const
    {
        return int(sum([&](int board) { return double(before[board].size()); }));
    }
    [[nodiscard]] int allAfter() const
    {
        return int(sum([&](int board) { return after(board); }));
    }

    [[nodiscard]] double usuallyLeft(const QString &word) const
    {
        return sum([&](int board) {
            QHash<QString, int> groups;
            for (const QString &answer : before[board])
                groups[coloursOf(answer, word)] += int(answer != word);
            double left = 0;
            for (const int size : std::as_const(groups))
                left += size * size;
            return left / double(before[board].size());
        });
    }

    [[nodiscard]] bool isGreyEverywhere(QChar letter) const
    {
        return earlier.join(QString()).contains(letter) &&
               sum([&](int board) { return secrets[board].contains(letter); }) == 0;
    }

    [[nodiscard]] bool tests(const QString &word, QChar letter) const
    {
        const int boards = sum([&](int board) {
            QSet<QString> seen;
            for (const QString &answer : before[board]) {
                QString colours = coloursOf(answer, word);
                for (int at = 0; at < word.size(); ++at)
                    colours[at] = word[at] == letter ? colours[at] : ' ';
                seen += colours;
            }
            return seen.size() > 1;
        });
        return boards > 0;
    }
};

/// The parts of a sentence that vary, in small letters.
struct SentenceParts {
    QStringList texts;

    [[nodiscard]] QString word(int index) const { return texts[index].toLower(); }
    [[nodiscard]] int number(int index) const { return texts[index].toInt(); }
    [[nodiscard]] int board(int index) const { return number(index) - 1; }
};

using BoardClaim = std::pair<QString, std::function<bool(const SentenceParts &)>>;

/// In a pattern, @ is a word and # a number.
QList<BoardClaim> claimsAbout(const BoardFacts &facts, const QString &coachChoice)
{
    const auto isOneOf = [&facts](const QString &word, int board, int count) {
        return facts.before[board].contains(word) && facts.before[board].size() == count;
    };
    const auto solves = [&facts](const QString &word, int board) {
        return word == facts.guess && word == facts.secrets[board];
    };
    const auto always = [](const SentenceParts &) { return true; };
    return {
        {"Board # solved", [=, &facts](const SentenceParts &p) { return solves(facts.guess, p.board(0)); }},
        {"# words left across the boards", [&](const SentenceParts &p) { return p.number(0) == facts.allAfter(); }},
        {"The coach would have played it too",
         [=, &facts](const SentenceParts &) { return coachChoice == facts.guess; }},
        {"@ solved board #, where it was one of # words that fitted",
         [=](const SentenceParts &p) {
             return solves(p.word(0), p.board(1)) && isOneOf(p.word(0), p.board(1), p.number(2));
         }},
        {"@ was one of # words that fitted on board #, and it happened to be right",
         [=](const SentenceParts &p) {
             return solves(p.word(0), p.board(2)) && isOneOf(p.word(0), p.board(2), p.number(1));
         }},
        {"@ took board # from # words to #",
         [&](const SentenceParts &p) {
             return p.word(0) == facts.guess && p.number(2) == facts.before[p.board(1)].size() &&
                    p.number(3) == facts.after(p.board(1)) && p.number(3) < p.number(2);
         }},
        {"Across the boards, it ruled out # of # words",
         [&](const SentenceParts &p) {
             return p.number(1) == facts.allBefore() && p.number(1) - p.number(0) == facts.allAfter();
         }},
        {"When you played @, board # had only one answer left: @",
         [=, &facts](const SentenceParts &p) { return p.word(0) == facts.guess && isOneOf(p.word(2), p.board(1), 1); }},
        {"@ used the letter @, which was already grey on every unsolved board",
         [&](const SentenceParts &p) {
             return facts.guess.contains(p.word(1)) && facts.isGreyEverywhere(p.word(1)[0]);
         }},
        {"@ was a gamble on board #, where # words still fitted",
         [=](const SentenceParts &p) { return isOneOf(p.word(0), p.board(1), p.number(2)) && p.number(2) > 1; }},
        {"@ could not solve any board",
         [&](const SentenceParts &p) {
             return facts.sum([&](int board) { return facts.before[board].contains(p.word(0)); }) == 0;
         }},
        {"@ usually leaves # words across the boards; @ would leave about #",
         [&](const SentenceParts &p) {
             return std::abs(facts.usuallyLeft(p.word(0)) - p.number(1)) < 0.501 &&
                    std::abs(facts.usuallyLeft(p.word(2)) - p.number(3)) < 0.501;
         }},
        {"@ was sure to solve board #", [=](const SentenceParts &p) { return isOneOf(p.word(0), p.board(1), 1); }},
        {"@ was one of only # words left on board #",
         [=](const SentenceParts &p) { return isOneOf(p.word(0), p.board(2), p.number(1)); }},
        {"@ would have tested (.+) in one go",
         [&](const SentenceParts &p) {
             const QString letters = p.word(1).remove(" and ").remove(", ");
             return std::ranges::all_of(letters, [&](QChar letter) { return facts.tests(p.word(0), letter); });
         }},
        // These are the search's own judgement, which no count can check.
        {"On average, @ finishes the game sooner", [&](const SentenceParts &p) { return p.word(0) == facts.better; }},
        {"@ was not the best test of the words that were left", always},
    };
}

/// The first sentence that is untrue, or that names a word or number and is not known here.
QString firstUntrue(QString text, const QList<BoardClaim> &claims)
{
    static const QRegularExpression factual("\\d|[A-Z]{2}");
    for (const QString &sentence : text.replace("(s)", "s").append(' ').split(". ", Qt::SkipEmptyParts)) {
        bool isTrue = !sentence.contains(factual);
        for (auto [pattern, holds] : claims) {
            pattern.replace('@', "([A-Z]+)").replace('#', "(\\d+)");
            if (const auto match = QRegularExpression('^' + pattern + '$').match(sentence); match.hasMatch())
                isTrue = holds({match.capturedTexts().mid(1)});
        }
        if (!isTrue && sentence != " ")
            return sentence;
    }
    return {};
}

/// Mostly tries a word that fits some board, and sometimes takes a hint or plays any word at all.
Game playedOnBoards(const CoachBrief &brief, int boards, unsigned seed)
{
    std::mt19937 chance(seed);
    const auto anyOf = [&](const QStringList &words) { return words[qsizetype(chance() % words.size())]; };
    const QStringList answers = wordsOf(brief.answers);
    QStringList secrets;
    while (secrets.size() < boards)
        if (const QString word = anyOf(answers); !secrets.contains(word))
            secrets += word;
    Game game({secrets.join(' '), "en", attemptsFor(boards)});
    CoachBrief ofGame = brief;
    ofGame.attempts = game.attempts();
    while (!game.isOver()) {
        const auto roll = chance() % 10;
        secrets.removeIf([&](const QString &secret) { return game.guessTexts().contains(secret); });
        Progress progress;
        const QString guess = roll < 2
                                  ? hintOnBoards(ofGame, game.boards(), progress).guess
                                  : anyOf(roll < 4 ? answers : fitting(answers, anyOf(secrets), game.guessTexts()));
        game.play(toWord(guess, game.language()));
    }
    return game;
}

void checkWinner(const QString &headline, const Game &own, const Game &coach)
{
    const auto triesOf = [](const Game &game) { return game.outcome() == Outcome::Won ? game.guesses().size() : 99; };
    const QString winner = triesOf(own) < triesOf(coach) ? "You win" : "The coach wins";
    QVERIFY2(headline.startsWith(triesOf(own) == triesOf(coach) ? "A draw" : winner), qPrintable(headline));
    QVERIFY2(!headline.contains("the word"), qPrintable(headline));
}

void checkBoardsReview(const CoachBrief &brief, const Game &game, const QList<int> &helped, const Review &review)
{
    const QStringList rows = game.guessTexts();
    checkWinner(ReviewText(game, review).headline(), game, review.coachGame);
    QCOMPARE(review.lesson, review.guesses[review.lesson.guess].lesson);
    for (int guess = 0; guess < rows.size(); ++guess) {
        const ReviewedGuess &row = review.guesses[guess];
        const Lesson &lesson = row.lesson;
        BoardFacts facts{game.puzzle().secrets(), rows.first(guess), rows[guess], lesson.betterWord};
        for (const QString &secret : std::as_const(facts.secrets))
            facts.before +=
                facts.earlier.contains(secret) ? QStringList() : fitting(wordsOf(brief.answers), secret, facts.earlier);
        QCOMPARE(row.before, facts.allBefore());
        QCOMPARE(row.after, facts.allAfter());
        QCOMPARE(row.boards[lesson.board].words, facts.before[lesson.board].mid(0, 1000));
        QVERIFY(!facts.before[lesson.board].isEmpty() && facts.better != facts.guess);
        QVERIFY(!helped.contains(guess) || (!row.score && lesson.kind == Lesson::NoDecision));
        QCOMPARE(lesson.tiles.isEmpty(), lesson.kind == Lesson::NoDecision);
        for (const Lesson::Tile tile : lesson.tiles)
            QVERIFY(tile.row < game.boards()[lesson.board].rows.size());
        if (!row.isAcrossBoards())
            continue; // It is worded as on one board, which claims_test checks.
        Review aboutThisGuess = review;
        aboutThisGuess.lesson = lesson;
        const ReviewText text(game, aboutThisGuess);
        const QList<BoardClaim> claims = claimsAbout(facts, row.coachChoice);
        QCOMPARE(firstUntrue(text.comment(guess), claims), QString());
        QCOMPARE(firstUntrue(text.lesson(), claims), QString());
    }
}

} // namespace

class BoardsClaimsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyClaimOfAReviewIsTrue()
    {
        QLocale::setDefault(QLocale::c()); // It does not group the digits of a number.
        const int fullGames = qEnvironmentVariableIntValue("WORDLE_FULL_GAMES");
        const CoachBrief brief = fullGames > 0 ? englishBrief() : smallBrief();
        QSet<int> kinds;
        for (int seed = 0; seed < (fullGames > 0 ? fullGames : 150); ++seed) {
            const Game game = playedOnBoards(brief, boardCounts[1 + seed % 3], seed);
            const QList<int> helped = seed % 7 == 0 ? QList{seed % 4} : QList<int>();
            Progress progress;
            const Review result = review(brief, game, helped, progress);
            checkBoardsReview(brief, game, helped, result);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(game.puzzle().secret + ": " + game.guessTexts().join(' ')));
            for (const ReviewedGuess &row : result.guesses)
                if (row.isAcrossBoards())
                    kinds += row.lesson.kind;
        }
        for (const auto kind : {Lesson::WellPlayed, Lesson::Lucky, Lesson::ReadyBoard, Lesson::GreyLetter,
                                Lesson::TooEarly, Lesson::TooLate, Lesson::WeakLetters})
            QVERIFY2(fullGames > 0 || kinds.contains(kind), qPrintable(QString("Kind %1 was not checked").arg(kind)));
    }
};

WORDLE_SUITE(BoardsClaimsTest)
#include "boards_claims_test.moc"
