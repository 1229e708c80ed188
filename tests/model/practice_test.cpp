#include "support/computer.h"

#include <QSignalSpy>

using namespace wordle;
using test::Computer;

class PracticeTest : public QObject
{
    Q_OBJECT

    static QString threeSecrets(const Computer &computer)
    {
        QStringList secrets;
        for (int game = 0; game < 3; ++game) {
            secrets += computer.secret();
            computer.session->playPractice();
        }
        return secrets.join(' ');
    }

    static void enterSeed(const Computer &computer, int seed)
    {
        computer.change([seed](OptionsChange &change) {
            change.options.seed = seed;
            change.seedEntered = true;
        });
    }

    static QString fiveWords(const Computer &computer)
    {
        return computer.write("five.txt", "zero ones twos tres four");
    }

private slots:
    void aGuessMadeWhileItsListIsReadAgainStays()
    {
        test::Computer computer;
        computer.relaunch({.file = computer.write("own.txt", "crane"), .seed = 1234});
        computer.session->acceptMoreWords();
        computer.guess("moist");
        QCOMPARE(computer.write("own.txt", "crane\n"), computer.record().listPath);
        computer.session->resume(computer.record());
        QVERIFY(computer.session->loading().isRunning());
        computer.guess("cloud");
        computer.settle();
        QCOMPARE(computer.record().game.guessTexts(), QStringList({"moist", "cloud"}));
    }

    void aDeletedGameLeavesTheBoardEvenWhileAListIsRead()
    {
        test::Computer computer;
        computer.relaunch({.seed = 1234});
        computer.guess("moist");
        computer.session->openList(computer.write("own.txt", "crane"));
        QCOMPARE(computer.session->clearHistory().value(), QStringList());
        QVERIFY(!computer.record().isBegun());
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
        Computer computer;
        for (const auto &[seed, list, words] : rows) {
            computer.relaunch({.file = test::sharedData("course/" + list + ".txt"), .seed = seed});
            QCOMPARE(threeSecrets(computer), words);
        }
    }

    void aSeedStartsAgainWithEachListLengthOrEntry()
    {
        Computer computer;
        computer.relaunch();
        enterSeed(computer, 1234);
        computer.open(fiveWords(computer)); // The states of 1234 are 0, 2 and 1 modulo five.
        QCOMPARE(threeSecrets(computer), "zero twos ones");
        enterSeed(computer, 1234);
        QCOMPARE(computer.secret(), "zero");
        computer.session->playDaily(computer.now.date());
        computer.session->chooseTries(10);
        QCOMPARE(computer.secret(), "twos");
        computer.session->useBuiltin("en");
        computer.session->playPractice();
        computer.change([](OptionsChange &change) { change.options.length = 6; });
        QCOMPARE(computer.record().seededGame, 1);
        QCOMPARE(computer.model().game().length(), 6);
    }

    void noWordRepeatsUntilTheListIsUsedUpAcrossLaunches()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer)});
        QSet<QString> secrets;
        for (int game = 0; game < 5; ++game) {
            secrets += computer.secret();
            computer.model().giveUp();
            computer.relaunch();
        }
        QCOMPARE(secrets.size(), 5);
    }

    void optionsNeverAlterAGameWithGuesses()
    {
        Computer computer;
        computer.relaunch({.seed = 1234});
        const QString id = computer.record().id;
        computer.change([](OptionsChange &change) { change.options.attempts = 3; });
        QCOMPARE(computer.record().id, id);
        computer.guess("moist");
        computer.change([](OptionsChange &change) { change.options.attempts = 9; });
        QCOMPARE(computer.session->history().find(id).value()->puzzle().attempts, 3);
        QCOMPARE(computer.record().puzzle().attempts, 9);
        computer.relaunch({.length = 6, .attempts = 2});
        computer.relaunch();
        QVERIFY(computer.session->options() == PlayOptions({.attempts = 9, .seed = 1234})); // The seeded game resumed.
    }

    void aRuleLoosensAtOnceAndTightensNextGame()
    {
        Computer computer;
        computer.relaunch({.seed = 1234, .rule = Rule::Reuse});
        computer.guess("moist");
        computer.change([](OptionsChange &change) { change.options.rule = Rule::Free; });
        computer.change([](OptionsChange &change) { change.options.rule = Rule::Fit; });
        QCOMPARE(computer.session->history().find(computer.record().id).value()->puzzle().rule, Rule::Free);
        computer.session->playPractice();
        QCOMPARE(computer.record().puzzle().rule, Rule::Fit);
    }

    void theRuleOutlastsALaunch()
    {
        Computer computer;
        computer.relaunch({.code = PuzzleCode{{"crane", "en", 6, Rule::Reuse}}});
        computer.guess("cloud");
        computer.relaunch();
        QVERIFY(computer.model().game().refusalOf(toWord("trace", languageFor("en"))) ==
                Refusal({Refusal::MustStay, "c", 0}));
    }

    void aGameStricterThanTheSettingsCanBeLoosened()
    {
        Computer computer;
        computer.relaunch({.code = PuzzleCode{{"crane", "en", 6, Rule::Fit}}});
        computer.guess("cloud");
        computer.change([](OptionsChange &change) { change.options.rule = Rule::Free; });
        QCOMPARE(computer.record().puzzle().rule, Rule::Free);
    }

    void aLengthThatTheListLacksIsNeverDealt()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer)});
        computer.change([](OptionsChange &change) { change.options.length = 5; });
        QCOMPARE(computer.model().game().length(), 4);
    }

    void optionsAndBadFilesLeaveTheRememberedList()
    {
        Computer computer;
        const QString path = fiveWords(computer);
        computer.relaunch({.file = path});
        computer.relaunch({.file = "gone.txt"});
        QCOMPARE(computer.record().listPath, path);
        QVERIFY(QFile::remove(path));
        computer.relaunch({.daily = true});
        QCOMPARE(computer.session->settings().get(setting::list), path);
    }

    void aListOpensAtALengthThatItHas()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer)});
        QCOMPARE(computer.session->options().length, 4);
        computer.open(computer.write("mixed.txt", "ohm volt diode"));
        QCOMPARE(computer.session->options().length, anyLength);
        computer.relaunch();
        QCOMPARE(computer.session->options().length, anyLength);
        computer.session->useBuiltin("en");
        QCOMPARE(computer.session->options().length, 5);
    }

    void aBadFileLeavesTheListAndGame()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer)});
        const GameRecord before = computer.record();
        const QSignalSpy failed(computer.session.get(), &Session::listReported);
        for (const QString &path :
             {computer.write("empty.txt", ""), computer.write("digits.txt", "1 2"), QString("gone.txt")})
            computer.open(path);
        QCOMPARE(failed.size(), 3);
        QVERIFY(computer.record() == before && computer.words().path() == before.listPath);
    }

    void aGameIsUncheckedOnlyWhileItsListIsGone()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer), .seed = 1234});
        computer.guess("four");
        QVERIFY(QFile::remove(computer.record().listPath));
        computer.relaunch();
        computer.guess("xxxx");
        QCOMPARE(computer.record().game.guessTexts(), QStringList({"four", "xxxx"}));
        QCOMPARE(fiveWords(computer), computer.record().listPath);
        for (const bool restarts : {false, true}) {
            restarts ? computer.relaunch() : computer.session->refresh();
            computer.settle();
            computer.guess("yyyy");
            QCOMPARE(computer.record().game.guesses().size(), 2);
        }
    }

    void acceptingBuiltinWordsSubmitsAndIsRemembered()
    {
        Computer computer;
        computer.relaunch({.file = fiveWords(computer), .seed = 1234});
        computer.guess("lamp");
        QVERIFY(computer.record().game.guessTexts().isEmpty());
        computer.session->acceptMoreWords();
        computer.relaunch();
        computer.guess("xxxx");
        computer.guess("wire");
        QCOMPARE(computer.record().game.guessTexts(), QStringList({"lamp", "wire"}));
    }

    void clearingForgetsThePastedLists()
    {
        Computer computer;
        computer.relaunch();
        QVERIFY(computer.session->openPasted("volt watt", "Pasted list"));
        computer.settle();
        QCOMPARE(computer.session->clearHistory().value(), QStringList());
        QVERIFY(computer.record().listPath.isEmpty() && computer.session->lists().recent().isEmpty());
        computer.relaunch();
        QCOMPARE(computer.record().mode, Mode::Daily);
    }
};

WORDLE_SUITE(PracticeTest)
#include "practice_test.moc"
