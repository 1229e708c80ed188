#include "core/clues.h"
#include "core/game_record.h"
#include "core/seeded_picker.h"
#include "support/marks_text.h"
#include "support/suite.h"

using namespace wordle;

namespace {

Word tiles(const QString &text)
{
    return toWord(text, languageFor("es"));
}

/// The rule by counting: a letter is misplaced while earlier copies have not used up the secret's spare ones.
QString plainMarks(const QString &secret, const QString &guess)
{
    QString marks;
    for (int i = 0; i < guess.size(); ++i) {
        int spare = 0;
        for (int j = 0; j < guess.size(); ++j)
            if (secret[j] != guess[j])
                spare += int(secret[j] == guess[i]) - int(j < i && guess[j] == guess[i]);
        if (secret[i] == guess[i])
            marks += '*';
        else
            marks += spare > 0 ? '|' : '-';
    }
    return marks;
}

QString randomText(SeededPicker &picker, int length)
{
    QString text;
    while (text.size() < length)
        text += QChar('a' + picker.pick(997) % 4);
    return text;
}

Game after(const QString &secret, Rule rule, const QStringList &guesses)
{
    return *Game::replay({secret, "en", 6, rule}, guesses);
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT
private slots:
    void marks_data()
    {
        QTest::addColumn<QString>("row");
        for (const char *row : {"madam party -*---", "acrid madam -||--", "meter eerie |*|--", "those geese ---**",
                                "dread added ||-|*", "terse steer |||||", "sueño suena ***--"})
            QTest::newRow(row) << QString(row);
    }
    void marks()
    {
        QFETCH(QString, row);
        const QStringList parts = row.split(' ');
        QCOMPARE(toText(check(tiles(parts[0]), tiles(parts[1]))), parts[2]);
        QVERIFY(parseFeedback(parts[2]) == check(tiles(parts[0]), tiles(parts[1])));
    }

    void checkerAgreesWithAPlainVersion()
    {
        SeededPicker picker(4321);
        for (int round = 0; round < 5000; ++round) {
            const int length = minLength + round % (maxLength - minLength + 1);
            const QString secret = randomText(picker, length);
            const QString guess = randomText(picker, length);
            QCOMPARE(toText(check(tiles(secret), tiles(guess))), plainMarks(secret, guess));
        }
    }

    void fitAcceptsExactlyWhatCouldBeTheSecret()
    {
        SeededPicker picker(2468);
        for (int round = 0; round < 5000; ++round) {
            const QString secret = randomText(picker, 4);
            const QString first = randomText(picker, 4);
            const QString second = randomText(picker, 4);
            const QList<MarkedGuess> earlier{{tiles(first), check(tiles(secret), tiles(first))}};
            QCOMPARE(!findViolation(Rule::Fit, earlier, tiles(second)),
                     plainMarks(second, first) == plainMarks(secret, first));
        }
    }

    void keysKeepTheBestMark()
    {
        QCOMPARE(gatherClues(after("shard", Rule::Free, {"shows"}).guesses())["s"].mark(), Mark::Exact);
        QCOMPARE(gatherClues(after("crane", Rule::Free, {"cloud", "react"}).guesses())["c"].mark(), Mark::Exact);
    }

    void refusalsNameTheLetterAndPlace()
    {
        QVERIFY(after("cynic", Rule::Reuse, {"cecum"}).refusalOf(tiles("candy")) == Refusal({Refusal::TooFew, "c", 2}));
        QVERIFY(after("crane", Rule::Reuse, {"cloud"}).refusalOf(tiles("trace")) ==
                Refusal({Refusal::MustStay, "c", 0}));
        QVERIFY(!after("crane", Rule::Reuse, {"react"}).refusalOf(tiles("reach")));
        QVERIFY(after("crane", Rule::Fit, {"react"}).refusalOf(tiles("reach")) == Refusal({Refusal::MustMove, "r", 0}));
        QVERIFY(after("crane", Rule::Fit, {"moist"}).refusalOf(tiles("brand")) == std::nullopt);
        QVERIFY(after("crane", Rule::Fit, {"moist"}).refusalOf(tiles("trace")) == Refusal({Refusal::TooMany, "t", 0}));
    }

    void gameEnds()
    {
        QCOMPARE(after("crane", Rule::Free, {"moist"}).outcome(), Outcome::Unfinished);
        QCOMPARE(after("crane", Rule::Free, QStringList(6, "moist")).outcome(), Outcome::Lost);
        Game won = after("crane", Rule::Free, QStringList(5, "moist") << "crane");
        QCOMPARE(won.outcome(), Outcome::Won);
        QVERIFY(!won.play(tiles("moist")));
    }

    void aGuessGoesToEveryUnsolvedBoard()
    {
        Game game({"crane slate", "en", 3, Rule::Reuse});
        QVERIFY(game.play(tiles("crane")));
        QCOMPARE(game.outcome(), Outcome::Unfinished);
        QVERIFY(!game.refusalOf(tiles("moist")));
        QVERIFY(game.play(tiles("moist")));
        QCOMPARE(game.boards()[0].rows.size(), 1);
        QCOMPARE(toText(game.boards()[1].rows[0].marks), toText(check(tiles("slate"), tiles("crane"))));
        QCOMPARE(game.guessTexts(), QStringList({"crane", "moist"}));
        Game lost = game;
        QVERIFY(game.play(tiles("slate")) && lost.play(tiles("crane")));
        QCOMPARE(game.outcome(), Outcome::Won);
        QCOMPARE(lost.outcome(), Outcome::Lost);
        QVERIFY(!Puzzle({"crane cat", "en"}).isValid());
        QVERIFY(!Puzzle({"crane ", "en"}).isValid());
    }
    void withoutASecretThePlayerGivesTheColours()
    {
        Game game({.language = "en", .length = 5});
        QVERIFY(game.puzzle().isValid());
        QVERIFY(game.play(tiles("crane")));
        QCOMPARE(game.guesses()[0].marks, Feedback(5, Mark::Absent));
        QVERIFY(game.setMarks(0, Feedback(5, Mark::Exact)));
        QCOMPARE(game.outcome(), Outcome::Won);

        Game known({"slate", "en"});
        QVERIFY(known.play(tiles("crane")) && !known.setMarks(0, Feedback(5, Mark::Exact)));
        QVERIFY(!Puzzle({.language = "en"}).isValid());
    }
    void impossibleRecordsDoNotReplay()
    {
        QVERIFY(!Game::replay({"crane", "en"}, {"cat"}));
        QVERIFY(!Game::replay({"crane", "en"}, {"crane", "moist"}));
        QVERIFY(!Game::replay({"crane", "en", 13}, {}));
    }

    void seedsGiveTheCoursesStates()
    {
        const QMap<int, QList<int>> states{{1000, {515252594, 135359929, 178249630}},
                                           {1234, {775035815, 225364762, 447095876}},
                                           {9999, {116537771, 112961531, 1796530185}}};
        for (const auto &[seed, expected] : states.asKeyValueRange()) {
            SeededPicker picker(seed);
            QCOMPARE((QList<int>{picker.next(), picker.next(), picker.next()}), expected);
        }
    }
};

WORDLE_SUITE(RulesTest)
#include "rules_test.moc"
