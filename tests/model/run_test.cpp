#include "model/run.h"
#include "storage/fixtures.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

class RunTest : public QObject
{
    Q_OBJECT

    static QString week(const Computer &computer, const QString &lambIs = "a young sheep")
    {
        return computer.write(
            "week.csv", "word,meaning\nharbour,a port\nmeadow,a field\nisland,land\nknife,a tool\nlamb," + lambIs);
    }

    static QString place(const Computer &computer)
    {
        return QString("%1 of %2").arg(computer.record().series.round).arg(computer.record().series.size);
    }

    static void findWords(const Computer &computer, int count)
    {
        for (int word = 0; word < count; ++word) {
            computer.guess(computer.secret());
            computer.playNext();
        }
    }

    /// Gives up on the words of five letters, finds the others, and returns the run's secrets in their order.
    static QStringList finish(const Computer &computer)
    {
        for (; !finishesRun(computer.record()); computer.playNext())
            computer.secret().size() == 5 ? computer.session->giveUp() : computer.guess(computer.secret());
        QStringList secrets;
        for (const GameRecord &round : computer.session->series().rounds(computer.record().series.id).value())
            secrets += round.puzzle().secret;
        return secrets;
    }

    static QStringList sorted(QStringList words)
    {
        words.sort();
        return words;
    }

    const QStringList m_week{"harbour", "island", "knife", "lamb", "meadow"};

private slots:
    void aSeedOrdersARunForEveryone()
    {
        // Worked out apart from the program, by the shuffle in docs/stored-data.md.
        Computer computer;
        computer.relaunch({.file = computer.write("own.txt", "ohm volt diode anode"), .seed = 1234, .run = true});
        QCOMPARE(finish(computer).join(' '), "diode ohm volt anode");
        QCOMPARE(computer.session->next(), Next::Summary);
    }

    void itTakesOrdinaryWordsAndResumesDaysLater()
    {
        Computer computer;
        const QString path = computer.write("own.txt", "zorgo zarga zurgu");
        computer.relaunch({.file = path, .seed = 1234, .run = true});
        computer.guess("moist");
        computer.guess(computer.secret());
        QCOMPARE(computer.record().game.guesses().size(), 2);

        computer.now = computer.now.addDays(3);
        computer.relaunch();
        QCOMPARE(place(computer), "2 of 3");
        computer.relaunch({.file = computer.write("other.txt", "volt watt"), .run = true});
        computer.relaunch({.file = path, .seed = 1234, .run = true});
        QCOMPARE(place(computer), "2 of 3");
        computer.session->startOver();
        QCOMPARE(place(computer), "1 of 3");
    }

    void itTakesNewOptionsFromItsNextWord()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .run = true});
        computer.guess(computer.secret());
        computer.change([](OptionsChange &change) { change.options.attempts = 3; });
        computer.change([](OptionsChange &change) { change.options.rule = Rule::Reuse; });
        computer.relaunch();
        QCOMPARE(place(computer), "2 of 5");
        QVERIFY(computer.record().puzzle().attempts == 3 && computer.record().puzzle().rule == Rule::Reuse);
        computer.guess(computer.secret());
        QCOMPARE(computer.session->chooseTries(10), Effect::NextGame);
        computer.playNext();
        QVERIFY(place(computer) == "3 of 5" && computer.record().puzzle().attempts == 10);
    }

    void itsOwnSeedKeepsThePlaceAndAnotherStartsAgain()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .seed = 1234, .run = true});
        findWords(computer, 2);
        computer.relaunch();
        QCOMPARE(computer.session->optionsInForce().options.seed, 1234);
        for (const auto &[seed, expected] : {std::pair{1234, "3 of 5"}, {4321, "1 of 5"}}) {
            computer.change([seed = seed](OptionsChange &change) { change = {{.seed = seed}, false, true}; });
            QCOMPARE(place(computer), expected);
        }
    }

    void itGoesOnUnderALock()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .run = true});
        findWords(computer, 2);
        computer.relaunch();
        computer.guess(computer.secret());
        Outsider other(computer.data.history());
        other.run("BEGIN EXCLUSIVE");
        computer.session->refresh();
        computer.playNext();
        QCOMPARE(place(computer), "4 of 5");
        other.run("COMMIT");
        QCOMPARE(sorted(finish(computer)), m_week);
    }

    void otherWordsUnderTheSameNameAreAnotherRun()
    {
        Computer computer;
        const QString path = week(computer);
        computer.relaunch({.file = path, .run = true});
        findWords(computer, 2);
        const GameRecord old = computer.record();
        QCOMPARE(computer.write("week.csv", "word,meaning\nvolt,a\nwatt,b\nohm,c\namp,d\nlamb,e\n"), path);
        computer.relaunch({.file = path, .run = true});
        QCOMPARE(place(computer), "1 of 5");
        QCOMPARE(sorted(finish(computer)), (QStringList{"amp", "lamb", "ohm", "volt", "watt"}));

        computer.session->resume(old);
        computer.settle();
        QCOMPARE(sorted(finish(computer)), m_week);
    }

    void anotherSheetIsAnotherRun()
    {
        Computer computer;
        KnownList workbook{WORDLE_SOURCE_DIR "/tests/wordlist/samples/term.xlsx"};
        computer.relaunch();
        QStringList places;
        for (const int sheet : {1, 2, 1}) {
            workbook.options = {.sheet = sheet};
            computer.session->openList(workbook);
            computer.settle();
            computer.session->playThrough();
            computer.settle();
            places += QString::number(computer.record().series.round);
            computer.session->giveUp();
        }
        QCOMPARE(places.join(' '), "1 1 2");
    }

    void aRenamedListGoesOnWhetherOrNotItIsOpened()
    {
        Computer computer;
        const QString path = week(computer);
        computer.relaunch({.file = path, .run = true});
        computer.guess(computer.secret());
        const QString renamed = computer.folder.filePath("renamed.csv");
        QVERIFY(QFile::rename(path, renamed));
        computer.relaunch();
        QCOMPARE(place(computer), "2 of 5");
        computer.guess(computer.secret());
        computer.relaunch({.file = renamed, .run = true});
        QVERIFY(place(computer) == "3 of 5" && computer.record().listPath == renamed);
        QCOMPARE(sorted(finish(computer)), m_week);
    }

    void aMendedMeaningIsTakenUp()
    {
        Computer computer;
        const QString path = week(computer, "a yung ship");
        computer.relaunch({.file = path, .seed = 4321, .run = true});
        QVERIFY(computer.secret() != "lamb");
        QCOMPARE(week(computer), path);
        while (computer.secret() != "lamb" && !finishesRun(computer.record()))
            findWords(computer, 1);
        QCOMPARE(computer.record().meaning, "a young sheep");
        QCOMPARE(sorted(finish(computer)), m_week);
    }

    void aPastedListsRunTravelsAndAnotherPasteIsAnotherList()
    {
        Computer here;
        here.relaunch();
        QVERIFY(here.session->openPasted("volt watt ohm amp", "Pasted list"));
        here.settle();
        here.session->playThrough();
        findWords(here, 2);
        const QString file = here.folder.filePath("games.json");
        QCOMPARE(here.transfer(Backups::Task::Export, file), TransferResult(3));
        QVERIFY(QDir(here.data.path()).removeRecursively());

        Computer there;
        there.relaunch();
        QCOMPARE(there.transfer(Backups::Task::Import, file), TransferResult(3));
        QCOMPARE(there.session->lists().recent().size(), 1);
        there.relaunch();
        QCOMPARE(place(there), "3 of 4");
        const GameRecord travelled = there.record();

        QVERIFY(there.session->openPasted("cat dog owl fox", "Pasted list"));
        there.settle();
        there.session->playThrough();
        QVERIFY(place(there) == "1 of 4" && there.record().listPath != travelled.listPath);
        there.session->resume(travelled);
        there.settle();
        QCOMPARE(sorted(finish(there)), (QStringList{"amp", "ohm", "volt", "watt"}));
    }

    void aRetryDealsTheMissedWordsAndLeavesTheFirstRun()
    {
        Computer computer;
        computer.relaunch({.file = computer.write("own.txt", "ohm volt diode anode"), .run = true});
        finish(computer);
        const GameRecord first = computer.record();
        computer.session->retryMissed(first);
        QVERIFY(place(computer) == "1 of 2" && computer.record().series.retryOf == first.series.id);
        QCOMPARE(sorted(finish(computer)), (QStringList{"anode", "diode"}));
        computer.relaunch();
        QCOMPARE(computer.session->series().rounds(first.series.id).value().size(), 4);
    }

    void lookingAtTheListIsHelpAndClearingEndsTheRun()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .run = true});
        computer.session->noteListShown(computer.session->lists().list());
        QVERIFY(computer.record().had(Help::List));
        QCOMPARE(computer.session->clearHistory().value(), QStringList());
        QCOMPARE(computer.record().mode, Mode::Practice);
    }

    void lookingAtAnotherListIsNoHelp()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .run = true});
        const GameRecord word = computer.record();
        computer.open(computer.write("other.txt", "volt watt"));
        computer.session->resume(word);
        computer.settle();
        computer.session->noteListShown(computer.session->lists().list());
        findWords(computer, 1);
        QCOMPARE(place(computer), "2 of 5");
        QVERIFY(!computer.record().wasHelped());
    }

    void aRetryOnTheWayKeepsThePlace()
    {
        Computer computer;
        computer.relaunch({.file = week(computer), .run = true});
        computer.session->giveUp();
        computer.playNext();
        findWords(computer, 1);
        computer.session->retryMissed(GameRecord(computer.record()));
        QCOMPARE(place(computer), "1 of 1");
        computer.guess(computer.secret());
        computer.session->playThrough();
        QCOMPARE(place(computer), "3 of 5");
    }
};

WORDLE_SUITE(RunTest)
#include "run_test.moc"
