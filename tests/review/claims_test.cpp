// Reviews a thousand games, and checks all that the reviews say against a count that shares no code with the coach.
// WORDLE_FULL_GAMES=N plays N games on the whole built-in list instead.

#include "players.h"
#include "support/suite.h"
#include "ui/text/review_text.h"

#include <QRegularExpression>

using namespace wordle;
using namespace wordle::test;

namespace {

/// What is true of one guess.
struct Facts {
    QString answer;
    QString guess;
    QStringList earlier;
    QStringList before; ///< The answers that fitted.
    QString better;     ///< The word that the review recommends.
    QString pattern;    ///< Of the trap that it names.
    QStringList inMind; ///< The words that the lesson is about: the answers, or the likely words.

    /// How many words `word` leaves if `secret` is the answer.
    [[nodiscard]] int leftBy(const QString &word, const QString &secret) const
    {
        return word == secret ? 0 : int(fitting(before, secret, {word}).size());
    }
    [[nodiscard]] int after() const { return leftBy(guess, answer); }

    /// The size of each group of words that get the same colours, but for a win.
    [[nodiscard]] QList<int> groups(const QString &word) const
    {
        QMap<QString, int> sizes;
        for (const QString &secret : before)
            sizes[coloursOf(secret, word)] += int(secret != word);
        return sizes.values();
    }
    [[nodiscard]] int mostLeftBy(const QString &word) const { return std::ranges::max(groups(word)); }
    [[nodiscard]] int usuallyLeftBy(const QString &word) const { return qRound(averageLeftBy(word)); }
    [[nodiscard]] double averageLeftBy(const QString &word) const
    {
        double sum = 0;
        for (const int size : groups(word))
            sum += size * size;
        return sum / double(before.size());
    }

    /// Whether the letter's colour in `word` depends on the answer.
    [[nodiscard]] bool tests(const QString &word, QChar letter) const
    {
        const QString usual = coloursOf(inMind.first(), word);
        for (const QString &secret : inMind)
            for (int at = 0; at < word.size(); ++at)
                if (word[at] == letter && coloursOf(secret, word)[at] != usual[at])
                    return true;
        return false;
    }
    [[nodiscard]] bool testsAll(const QString &word, const QString &list) const
    {
        const QStringList letters = list.split(QRegularExpression(", | and "));
        return std::ranges::all_of(letters, [&](const QString &l) { return l.size() == 1 && tests(word, l[0]); });
    }

    /// The most tiles of the letter that one earlier row showed in green or yellow.
    [[nodiscard]] qsizetype timesShown(QChar letter) const
    {
        qsizetype times = 0;
        for (const QString &row : earlier)
            times = std::max(times, std::min(row.count(letter), answer.count(letter)));
        return times;
    }

    /// Whether `word` makes that slip with the letter, by what the earlier rows showed.
    [[nodiscard]] bool slips(const QString &word, Lesson::Kind kind, QChar letter) const
    {
        if (kind == Lesson::DoubledLetter)
            return word.count(letter) > std::max<qsizetype>(1, timesShown(letter));
        for (const QString &row : earlier) {
            for (int at = 0; at < row.size(); ++at) {
                const bool isGreen = answer[at] == letter;
                const bool isIn = answer.contains(letter);
                if (row[at] == letter && ((kind == Lesson::GreyLetter && !isIn && word.contains(letter)) ||
                                          (kind == Lesson::DroppedLetter && isIn && !word.contains(letter)) ||
                                          (kind == Lesson::WrongPlace && isIn && !isGreen && word[at] == letter) ||
                                          (kind == Lesson::MovedLetter && isGreen && word[at] != letter)))
                    return true;
            }
        }
        return false;
    }
    /// Whether the guess makes the slip, and the better word makes none like it.
    [[nodiscard]] bool isToBlame(Lesson::Kind kind, const QString &letter) const
    {
        const QString letters = earlier.join("") + better;
        return slips(guess, kind, letter[0]) &&
               std::ranges::none_of(letters, [&](QChar other) { return slips(better, kind, other); });
    }

    [[nodiscard]] bool fits(const QString &word) const { return !fitting({word}, answer, earlier).isEmpty(); }
};

/// The words that fit a pattern such as _ight, if they are enough to be a trap.
QStringList trapOf(const QStringList &words, QString pattern)
{
    const bool hasFewGaps = pattern.count('_') <= 2;
    const QStringList trap = words.filter(QRegularExpression(pattern.replace('_', '.')));
    return hasFewGaps && trap.size() >= 3 ? trap : QStringList();
}

/// A form of sentence, in lower case, and when it is true. In the form, `@` stands for the guess, `$` for the better
/// word, `#` for a number and `*` for any text. The last two are passed to the test.
struct Claim {
    QString form;
    std::function<bool(const QStringList &)> holds = [](const QStringList &) { return true; };
};

QList<Claim> claimsAbout(const Facts &f, const QStringList &answers)
{
    using Parts = const QStringList &;
    const auto is = [](const QString &text, qsizetype number) { return text.toInt() == number; };
    const auto isBefore = [&f, is](Parts p) { return is(p[0], f.before.size()); };
    const auto testsAll = [&f](Parts p) { return f.testsAll(f.better, p[0]); };
    const auto tellsMore = [&f](Parts p) {
        return f.testsAll(f.better, p[0]) && f.averageLeftBy(f.better) < f.averageLeftBy(f.guess);
    };
    const auto blames = [&f](Lesson::Kind kind) { return [&f, kind](Parts p) { return f.isToBlame(kind, p[0]); }; };
    const auto namesTrap = [&f, is](Parts p) {
        const QStringList trap = trapOf(f.inMind, f.pattern);
        QStringList named = p[1].split(QRegularExpression(", | and "));
        const int more = named.last().endsWith(" more") ? named.takeLast().section(' ', 0, 0).toInt() : 0;
        return is(p[0], trap.size()) && named == trap.mid(0, trap.size() - more);
    };
    const auto hasLetter = [&f, is](const QString &letter, const QString &count, const QString &all) {
        return f.guess.contains(letter) && is(count, f.before.filter(letter).size()) && is(all, f.before.size());
    };
    const bool hasWon = f.guess == f.answer;
    return {
        {"# word(s) left", [&, is](Parts p) { return is(p[0], f.after()); }},
        {"still # word(s) left", [&, is](Parts p) { return is(p[0], f.after()) && is(p[0], f.before.size()); }},
        {"you found the only word left", [&, hasWon](Parts) { return hasWon && f.before.size() == 1; }},
        {"you picked the right one of # word(s)", [=](Parts p) { return hasWon && isBefore(p); }},
        {"it could not win, but it was a good test", [&](Parts) { return !f.before.contains(f.guess); }},
        {"@ had only a 1 in # chance, and it came off", [=](Parts p) { return hasWon && isBefore(p); }},
        {"@ paid off: it left # word(s), but could have left as many as #",
         [&, is](Parts p) { return is(p[0], f.after()) && is(p[1], f.mostLeftBy(f.guess)) && p[0] != p[1]; }},
        {"@ could not tell any of the # word(s) apart",
         [&, isBefore](Parts p) { return isBefore(p) && f.mostLeftBy(f.guess) == f.before.size(); }},
        {"a fair try, but it is not one of this game’s answers",
         [&](Parts) { return f.fits(f.guess) && !answers.contains(f.guess); }},
        {"@ tried just one of the look-alike words that fit *",
         [&](Parts p) { return !trapOf(f.inMind, p[0]).isEmpty() && f.fits(f.guess); }},
        {"@ locked you into the look-alike words that fit *",
         [&](Parts p) { return trapOf(fitting(f.before, f.answer, {f.guess}), p[0]).size() == f.after(); }},
        {"when you played @, # look-alike word(s) fitted: *", namesTrap},
        {"@ used the letter *, which was already grey", blames(Lesson::GreyLetter)},
        {"@ put the * back in a spot that you had already ruled out", blames(Lesson::WrongPlace)},
        {"@ left out the * that you had already found", blames(Lesson::DroppedLetter)},
        {"@ moved the * out of the spot where it was green", blames(Lesson::MovedLetter)},
        {"@ repeated the letter *, so it tested fewer letters", blames(Lesson::DoubledLetter)},
        {"@ tested the letter *, which was in none of the # word(s) left",
         [=](Parts p) { return hasLetter(p[0], "0", p[1]); }},
        {"@ tested the letter *, which was in only # of the # word(s) left",
         [=](Parts p) { return hasLetter(p[0], p[1], p[2]); }},
        {"@ was a long shot, with # word(s) still possible",
         [&, isBefore](Parts p) { return isBefore(p) && f.fits(f.guess) && !f.fits(f.better); }},
        {"@ did not fit the colours, so it could not win", [&](Parts) { return !f.fits(f.guess) && f.fits(f.better); }},
        {"@ fitted the colours, but it is never the answer in this game",
         [&](Parts) { return f.fits(f.guess) && !answers.contains(f.guess); }},
        {"$ was the only word left", [&](Parts) { return f.before == QStringList{f.better}; }},
        {"$ was one of the # word(s) that could have won",
         [&, isBefore](Parts p) { return isBefore(p) && f.before.contains(f.better); }},
        {"$ would either have won or shown you the answer",
         [&](Parts) { return f.before.contains(f.better) && f.mostLeftBy(f.better) == 1; }},
        {"$ would have tested * in one go, and shown you the answer",
         [&](Parts p) { return f.testsAll(f.better, p[0]) && f.mostLeftBy(f.better) == 1; }},
        {"$ would have tested * in one go", testsAll},
        {"playing $ first would have tested *", testsAll},
        {"it was a fair risk, but playing $ first would have tested *", testsAll},
        {"$ would have tested the letter *, which was in # of them",
         [&, is](Parts p) { return f.better.contains(p[0]) && is(p[1], f.before.filter(p[0]).size()); }},
        {"$ was sure to show you the answer", [&](Parts) { return f.mostLeftBy(f.better) == 1; }},
        {"$ usually tells you more, by testing *", tellsMore},
        {"it worked out this time, but $ usually tells you more, by testing *",
         [&, tellsMore](Parts p) { return tellsMore(p) && f.after() <= f.usuallyLeftBy(f.better); }},
        {"$ would have left # word(s) at most, instead of #",
         [&, is](Parts p) { return is(p[0], f.mostLeftBy(f.better)) && is(p[1], f.after()); }},
        {"@ usually leaves # word(s) here; $ would leave about #",
         [&, is](Parts p) { return is(p[0], f.usuallyLeftBy(f.guess)) && is(p[1], f.usuallyLeftBy(f.better)); }},
        {"@ risked leaving you to choose between # word(s)",
         [&, is](Parts p) { return is(p[0], f.mostLeftBy(f.guess)); }},
        {"on average, $ gets to the answer sooner"},
        {"@ was not the best test of the words that were left"},
        {"@ was one of # word(s) that fitted, and a good one to try", isBefore},
        {"@ tested *, and took you from # words to #",
         [&, is](Parts p) { return f.testsAll(f.guess, p[0]) && is(p[1], f.before.size()) && is(p[2], f.after()); }},
    };
}

/// The first sentence that is false, or that names a word, letter or number in a form that has no check.
QString firstFalsehood(const QString &text, const Facts &facts, const QStringList &answers)
{
    static const QRegularExpression particular(R"(\d|\b[A-Z]{2,}\b| [A-Z]\b)");
    static const QRegularExpression slot("[@$#*]");
    const QList<Claim> claims = claimsAbout(facts, answers);
    for (const QString &sentence : (text + ' ').split(". ", Qt::SkipEmptyParts)) {
        bool isTrue = !sentence.contains(particular);
        for (const Claim &claim : claims) {
            if (!sentence.toLower().contains(claim.form.section(slot, -1))) // Spares most of the matching.
                continue;
            QString form = claim.form;
            form.replace("(s)", "\\(s\\)").replace('@', facts.guess).replace('$', facts.better);
            form.replace('*', "(.+)").replace('#', "(\\d+)");
            const auto match = QRegularExpression('^' + form + '$').match(sentence.toLower());
            if (match.hasMatch())
                isTrue = claim.holds(match.capturedTexts().sliced(1));
        }
        if (!isTrue)
            return sentence;
    }
    return {};
}

void checkTiles(const Lesson &lesson, const Facts &facts, const QStringList &rows)
{
    QCOMPARE(lesson.tiles.isEmpty(), lesson.kind == Lesson::NoDecision);
    bool showsEarlierRow = false;
    for (const auto [row, position] : lesson.tiles) {
        showsEarlierRow |= row < lesson.guess;
        if (!lesson.letter.isEmpty())
            QVERIFY(row <= lesson.guess && rows[row][position] == lesson.letter[0]);
        else if (!lesson.pattern.isEmpty())
            QVERIFY(row >= lesson.guess && lesson.pattern[position].isEmpty());
        else
            QCOMPARE(row, lesson.guess);
        if (lesson.kind == Lesson::WellPlayed)
            QVERIFY(facts.tests(facts.guess, facts.guess[position]));
        if (lesson.kind == Lesson::WrongPlace)
            QVERIFY(facts.answer[position] != lesson.letter[0] && facts.guess[position] == lesson.letter[0]);
    }
    QCOMPARE(showsEarlierRow, facts.earlier.join("").contains(lesson.letter) && !lesson.letter.isEmpty());
    for (const int position : lesson.telling)
        QVERIFY(facts.tests(facts.better, facts.better[position]));
}

void checkHeadline(const QString &headline, const Game &game, const Game &coach)
{
    const auto triesOf = [](const Game &played) {
        return played.guessTexts().last() == played.puzzle().secret ? int(played.guesses().size()) : maxAttempts;
    };
    const int own = triesOf(game);
    const int rival = triesOf(coach);
    QCOMPARE(headline.startsWith("You win"), own < rival);
    QCOMPARE(headline.startsWith("The coach wins"), own > rival);
    QCOMPARE(headline.startsWith("A draw"), own == rival);
    QList<int> numbers;
    for (const QString &number : headline.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
        numbers += number.toInt();
    QList<int> expected{std::min(own, rival), std::max(own, rival)};
    if (rival == maxAttempts)
        expected.clear();
    else if (own == rival || own == maxAttempts)
        expected.removeLast();
    QCOMPARE(numbers, expected);
}

void checkReview(const CoachBrief &brief, const Game &game, const QList<int> &helped, const Review &review)
{
    const ReviewText text(game, review);
    const QStringList answers = wordsOf(brief.answers);
    QStringList likely = wordsOf(brief.likely);
    if (brief.neverHinted)
        likely.removeIf(
            [&](const QString &w) { return brief.neverHinted->find(toWord(w, game.language())).has_value(); });
    const QStringList rows = game.guessTexts();
    const QString answer = game.puzzle().secret;
    const QList<int> left = wordsLeft(brief, game);
    QCOMPARE(review.lesson, review.guesses[review.lesson.guess].lesson);
    checkHeadline(text.headline(), game, review.coachGame);
    for (int guess = 0; guess < rows.size(); ++guess) {
        const ReviewedGuess &row = review.guesses[guess];
        QString pattern;
        for (const Letter &letter : row.lesson.pattern)
            pattern += letter.isEmpty() ? "_" : letter;
        Facts facts{
            answer, rows[guess], rows.first(guess), fitting(answers, answer, rows.first(guess)), row.lesson.betterWord,
            pattern};
        facts.inMind = row.lesson.goesBeyondAnswers ? fitting(likely, answer, facts.earlier) : facts.before;
        QVERIFY(!row.lesson.goesBeyondAnswers || trapOf(facts.inMind, pattern) != trapOf(facts.before, pattern));
        QCOMPARE(row.before, facts.before.size());
        QCOMPARE(row.after, facts.after());
        QCOMPARE(left[guess], facts.after());
        QCOMPARE(row.words, facts.before.mid(0, 1000));
        QCOMPARE(row.score.has_value(), facts.before.size() > 1 && !helped.contains(guess));
        QVERIFY(facts.better != facts.guess && (facts.better.isEmpty() || !helped.contains(guess)));
        QVERIFY(facts.better.isEmpty() ||
                !findViolation(game.puzzle().rule, game.guesses().first(guess), toWord(facts.better, game.language())));
        checkTiles(row.lesson, facts, rows);
        QCOMPARE(firstFalsehood(text.comment(guess), facts, answers), QString());
        Review aboutThisGuess = review;
        aboutThisGuess.lesson = row.lesson;
        QCOMPARE(firstFalsehood(ReviewText(game, aboutThisGuess).lesson(), facts, answers), QString());
        // A game with a real mistake after its opener is never called well played, and a wasted try is never passed
        // over for a guess that turned out well.
        if (guess > 0 && !facts.better.isEmpty() && row.extraTries >= 0.1) {
            QVERIFY(!review.lesson.betterWord.isEmpty());
            QVERIFY(facts.after() < facts.before.size() || review.lesson.kind != Lesson::Lucky);
        }
    }
}

} // namespace

class ClaimsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyClaimOfAReviewIsTrue()
    {
        QLocale::setDefault(QLocale::c()); // It does not group the digits of a number.
        const int fullGames = qEnvironmentVariableIntValue("WORDLE_FULL_GAMES");
        const CoachBrief brief = fullGames > 0 ? englishBrief() : smallBrief();
        const QList<Player::Habits> habits{{.clever = 70}, {}, {.careless = 30}, {.careless = 90}};
        Player player(brief);
        QSet<int> kinds;
        for (int seed = 0; seed < (fullGames > 0 ? fullGames : 1000); ++seed) {
            const Game game = player.play(seed, habits[seed % habits.size()], seed % 5 == 0 ? Rule::Reuse : Rule::Free);
            const QList<int> helped = seed % 7 == 0 ? QList{seed % 3} : QList<int>();
            Progress progress;
            const Review result = review(brief, game, helped, progress);
            checkReview(brief, game, helped, result);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(game.puzzle().secret + ": " + game.guessTexts().join(' ')));
            for (const ReviewedGuess &row : result.guesses)
                kinds += row.lesson.kind;
        }
        for (int kind = 0; fullGames == 0 && kind <= Lesson::WeakLetters; ++kind)
            QVERIFY2(kinds.contains(kind), qPrintable(QString("No lesson of kind %1 was checked").arg(kind)));
    }
};

WORDLE_SUITE(ClaimsTest)
#include "claims_test.moc"
