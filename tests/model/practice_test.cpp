#include "support/table.h"

#include <QSignalSpy>

using namespace wordle;
using test::Table;

class PracticeTest : public QObject
{
    Q_OBJECT

    static QString threeSecrets(const Table &table)
    {
        QStringList secrets;
        for (int game = 0; game < 3; ++game) {
            secrets += table.secret();
            table.session->newGame();
        }
        return secrets.join(' ');
    }

    static void enterSeed(const Table &table, int seed)
    {
        table.change([seed](OptionsChange &change) {
            change.options.seed = seed;
            change.seedEntered = true;
        });
    }

    static QString fiveWords(const Table &table) { return table.write("five.txt", "zero ones twos tres four"); }

private slots:
    void aGuessMadeWhileItsListIsReadAgainStays()
    {
        test::Table table;
        table.relaunch({.file = table.write("own.txt", "crane"), .seed = 1234});
        table.model().setLenient(true);
        table.guess("moist");
        table.session->lists().open(KnownList::builtin("en"), {});
        table.session->resume(table.record());
        table.guess("cloud");
        table.settle();
        QCOMPARE(table.record().guesses, QStringList({"moist", "cloud"}));
    }

    void aDeletedGameLeavesTheBoardEvenWhileAListIsRead()
    {
        test::Table table;
        table.relaunch({.seed = 1234});
        table.guess("moist");
        table.session->openList(table.write("own.txt", "crane"));
        QVERIFY(table.session->history().clear());
        table.session->leaveDeletedGames();
        QVERIFY(!table.record().isBegun());
    }

    void seedsGiveTheCoursesWords()
    {
        if (test::sharedData("course").isEmpty())
            QSKIP("WORDLE_SHARED_DIR is not set");
        const QList<std::tuple<int, QString, QString>> rows{
            {1000, "small", "acrid boost party"},   {1234, "small", "spoon found yarns"},
            {9999, "small", "yarns yarns float"},   {1000, "ece", "micro field hertz"},
            {1234, "ece", "phase optic store"},     {9999, "ece", "index motor logic"},
            {1000, "enable1", "genie tyros fists"}, {1234, "enable1", "shoal whorl cooey"},
            {9999, "enable1", "ictic flops arrow"}};
        Table table;
        for (const auto &[seed, list, words] : rows) {
            table.relaunch({.file = test::sharedData("course/" + list + ".txt"), .seed = seed});
            QCOMPARE(threeSecrets(table), words);
        }
    }

    void aSeedStartsAgainWithEachListLengthOrEntry()
    {
        Table table;
        table.relaunch();
        enterSeed(table, 1234);
        table.open(fiveWords(table)); // The states of 1234 are 0, 2 and 1 modulo five.
        QCOMPARE(threeSecrets(table), "zero twos ones");
        enterSeed(table, 1234);
        QCOMPARE(table.secret(), "zero");
        table.session->playDaily(table.now.date());
        table.session->newGame(10);
        QCOMPARE(table.secret(), "twos");
        table.session->useBuiltin("en");
        table.session->newGame();
        table.change([](OptionsChange &change) { change.options.length = 6; });
        QCOMPARE(table.record().seededGame, 1);
        QCOMPARE(table.model().game().length(), 6);
    }

    void noWordRepeatsUntilTheListIsUsedUpAcrossLaunches()
    {
        Table table;
        table.relaunch({.file = fiveWords(table)});
        QSet<QString> secrets;
        for (int game = 0; game < 5; ++game) {
            secrets += table.secret();
            table.model().giveUp();
            table.relaunch();
        }
        QCOMPARE(secrets.size(), 5);
    }

    void optionsNeverAlterAGameWithGuesses()
    {
        Table table;
        table.relaunch({.seed = 1234});
        const QString id = table.record().id;
        table.change([](OptionsChange &change) { change.options.attempts = 3; });
        QCOMPARE(table.record().id, id);
        table.guess("moist");
        table.change([](OptionsChange &change) { change.options.attempts = 9; });
        QCOMPARE(table.session->history().find(id)->puzzle.attempts, 3);
        QCOMPARE(table.record().puzzle.attempts, 9);
        table.relaunch({.length = 6, .attempts = 2});
        table.relaunch();
        QVERIFY(table.session->options() == PlayOptions({.attempts = 9, .seed = 1234})); // The seeded game resumed.
    }

    void aRuleLoosensAtOnceAndTightensNextGame()
    {
        Table table;
        table.relaunch({.seed = 1234, .rule = Rule::Reuse});
        table.guess("moist");
        table.change([](OptionsChange &change) { change.options.rule = Rule::Free; });
        table.change([](OptionsChange &change) { change.options.rule = Rule::Fit; });
        QCOMPARE(table.session->history().find(table.record().id)->puzzle.rule, Rule::Free);
        table.session->newGame();
        QCOMPARE(table.record().puzzle.rule, Rule::Fit);
    }

    void theRuleOutlastsALaunch()
    {
        Table table;
        table.relaunch({.code = PuzzleCode{{"crane", "en", 6, Rule::Reuse}}});
        table.guess("cloud");
        table.relaunch();
        QVERIFY(table.model().game().refusalOf(toWord("trace", languageFor("en"))) ==
                Refusal({Refusal::MustStay, "c", 0}));
    }

    void aGameStricterThanTheSettingsCanBeLoosened()
    {
        Table table;
        table.relaunch({.code = PuzzleCode{{"crane", "en", 6, Rule::Fit}}});
        table.guess("cloud");
        table.change([](OptionsChange &change) { change.options.rule = Rule::Free; });
        QCOMPARE(table.record().puzzle.rule, Rule::Free);
    }

    void aLengthThatTheListLacksIsNeverDealt()
    {
        Table table;
        table.relaunch({.file = fiveWords(table)});
        table.change([](OptionsChange &change) { change.options.length = 5; });
        QCOMPARE(table.model().game().length(), 4);
    }

    void optionsAndBadFilesLeaveTheRememberedList()
    {
        Table table;
        const QString path = fiveWords(table);
        table.relaunch({.file = path});
        table.relaunch({.file = "gone.txt"});
        QCOMPARE(table.record().listPath, path);
        QVERIFY(QFile::remove(path));
        table.relaunch({.daily = true});
        QCOMPARE(table.session->settings().get(setting::list), path);
    }

    void aListOpensAtALengthThatItHas()
    {
        Table table;
        table.relaunch({.file = fiveWords(table)});
        QCOMPARE(table.session->options().length, 4);
        table.open(table.write("mixed.txt", "ohm volt diode"));
        QCOMPARE(table.session->options().length, anyLength);
        table.relaunch();
        QCOMPARE(table.session->options().length, anyLength);
        table.session->useBuiltin("en");
        QCOMPARE(table.session->options().length, 5);
    }

    void aBadFileLeavesTheListAndGame()
    {
        Table table;
        table.relaunch({.file = fiveWords(table)});
        const GameRecord before = table.record();
        const QSignalSpy failed(table.session.get(), &Session::listFailed);
        for (const QString &path :
             {table.write("empty.txt", ""), table.write("digits.txt", "1 2"), QString("gone.txt")})
            table.open(path);
        QCOMPARE(failed.size(), 3);
        QVERIFY(table.record() == before && table.session->words().path() == before.listPath);
    }

    void aGameResumesUncheckedWhenItsListHasGone()
    {
        Table table;
        table.relaunch({.file = fiveWords(table), .seed = 1234});
        table.guess("four");
        QVERIFY(QFile::remove(table.record().listPath));
        table.relaunch();
        table.guess("xxxx");
        QCOMPARE(table.record().guesses, QStringList({"four", "xxxx"}));
        QVERIFY(table.session->words().isBuiltin());
    }

    void acceptingBuiltinWordsSubmitsAndIsRemembered()
    {
        Table table;
        table.relaunch({.file = fiveWords(table), .seed = 1234});
        table.guess("lamp");
        QVERIFY(table.record().guesses.isEmpty());
        table.session->acceptMoreWords();
        table.relaunch();
        table.guess("xxxx");
        table.guess("wire");
        QCOMPARE(table.record().guesses, QStringList({"lamp", "wire"}));
    }

    void twoPlayersScoreAndSwap()
    {
        Table table;
        table.relaunch();
        table.session->playTwoPlayer({"xyz", "en", 1, Rule::Free, false});
        table.guess("xyz");
        table.session->playTwoPlayer({"ab", "en", 1, Rule::Free, false});
        QCOMPARE(table.session->match().guesser, 0);
        table.guess("ba");
        QVERIFY((table.session->match().scores == std::array{0, 1}));
        table.session->newGame();
        QVERIFY(table.session->match().roundId.isEmpty());
    }
};

WORDLE_SUITE(PracticeTest)
#include "practice_test.moc"
