#include "storage/fixtures.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

class MatchTest : public QObject
{
    Q_OBJECT

    static void setSecret(const Computer &computer, const QString &secret)
    {
        computer.session->startRound({secret, "en", 2, Rule::Free, false}, {}, {"Ann", "Bo"});
    }

    static void playToOneAll(Computer &computer)
    {
        computer.relaunch();
        for (const char *secret : {"cat", "dog"}) {
            setSecret(computer, secret);
            computer.guess(secret);
        }
    }

    /// The round that a secret is asked for, or 0.
    static int roundAskedFor(const QSignalSpy &spy)
    {
        return spy.isEmpty() ? 0 : spy.last().first().value<Match>().nextRound();
    }

private slots:
    void playersScoreAndSwapAndFewerTriesBreakATie()
    {
        Computer computer;
        computer.relaunch();
        setSecret(computer, "xyz");
        computer.guess("abc");
        computer.guess("xyz");
        QVERIFY((computer.match().scores == std::array{0, 1}));
        QCOMPARE(computer.session->next(), Next::NextRound);
        setSecret(computer, "ab");
        computer.guess("ab");
        QVERIFY((computer.match().scores == std::array{1, 1}));
        QCOMPARE(computer.match().winner(), 0);
    }

    void anUnfinishedRoundComesBackAfterAnotherGameAndARestart()
    {
        Computer computer;
        playToOneAll(computer);
        setSecret(computer, "owl");
        computer.session->playPractice();
        computer.guess("moist");
        QVERIFY(!computer.session->isInOpenMatch());
        computer.relaunch();
        computer.session->playTwoPlayer();
        QVERIFY(computer.secret() == "owl" && computer.session->isInOpenMatch());
    }

    void aSecretThatIsSetAgainReplacesItsRound()
    {
        Computer computer;
        playToOneAll(computer);
        setSecret(computer, "owl");
        computer.now = computer.now.addYears(-1);
        setSecret(computer, "fox");
        computer.relaunch();
        QCOMPARE(computer.match().rounds.size(), 3);
        QCOMPARE(computer.match().rounds.last().puzzle().secret, "fox");
    }

    void anEndedMatchHasASummaryAndTheNextBeginsAtRoundOne()
    {
        Computer computer;
        playToOneAll(computer);
        const GameRecord last = computer.record();
        const QSignalSpy summary(computer.session.get(), &Session::summaryWanted);
        computer.session->endMatch();
        QVERIFY(summary.size() == 1 && computer.record().mode == Mode::Practice);
        computer.session->resume(last);
        QCOMPARE(computer.session->next(), Next::Practice);

        computer.relaunch();
        setSecret(computer, "new");
        QVERIFY(computer.record().series.round == 1 && computer.record().series.id != last.series.id);
    }

    void aMatchOnTheBoardGoesOnUnderALock()
    {
        Computer computer;
        playToOneAll(computer);
        computer.relaunch();
        Outsider other(computer.data.history());
        other.run("BEGIN EXCLUSIVE");
        computer.session->refresh();
        const QSignalSpy asked(computer.session.get(), &Session::secretWanted);
        computer.session->playTwoPlayer();
        QCOMPARE(roundAskedFor(asked), 3);
        setSecret(computer, "owl");
        other.run("COMMIT");
        computer.relaunch();
        QCOMPARE(computer.match().rounds.size(), 3);
    }

    void aMatchThatIsNotKnownWaitsForTheLock()
    {
        Computer computer;
        playToOneAll(computer);
        computer.relaunch({.daily = true});
        Outsider other(computer.data.history());
        other.run("BEGIN EXCLUSIVE");
        const QSignalSpy waiting(computer.session.get(), &Session::waitingForHistory);
        const QSignalSpy asked(computer.session.get(), &Session::secretWanted);
        computer.session->playTwoPlayer();
        QVERIFY(waiting.size() == 1 && asked.isEmpty());
        other.run("COMMIT");
        QTRY_COMPARE_WITH_TIMEOUT(roundAskedFor(asked), 3, 60'000);
    }

    void aMatchTravelsIntoAHistoryOfTheFirstRelease()
    {
        Computer here;
        here.now = here.now.addYears(1);
        playToOneAll(here);
        setSecret(here, "owl");
        const QString file = here.folder.filePath("games.json");
        QCOMPARE(here.transfer(Backups::Task::Export, file), TransferResult(3));

        Computer there;
        there.install("released-1.0", {"history.sqlite"});
        there.relaunch({.daily = true});
        QVERIFY(there.match().rounds.isEmpty());
        QCOMPARE(there.transfer(Backups::Task::Import, file), TransferResult(3));
        QVERIFY(there.match().rounds == here.match().rounds);
        QCOMPARE(there.session->history().count().value(), 8 + 3);
    }

    void aRoundOfAnEndedMatchLeavesTheOpenOneAlone()
    {
        Computer computer;
        computer.relaunch();
        setSecret(computer, "owl");
        const GameRecord left = computer.record();
        computer.session->endMatch();
        setSecret(computer, "fox");
        computer.guess("fox");

        computer.session->resume(left);
        computer.guess("cat");
        computer.relaunch();
        QCOMPARE(computer.match().rounds.value(0).puzzle().secret, "fox");
        computer.session->resume(left);
        QCOMPARE(computer.record().game.guessTexts(), QStringList("cat"));
    }

    void theSameSecretSetAgainTakesANewClue()
    {
        Computer computer;
        computer.relaunch();
        setSecret(computer, "owl");
        computer.guess("cat");
        computer.session->startRound(Puzzle(computer.record().puzzle()), "a bird", {});
        QCOMPARE(computer.record().clue, "a bird");
        QCOMPARE(computer.record().game.guessTexts(), QStringList("cat"));
    }
};

WORDLE_SUITE(MatchTest)
#include "match_test.moc"
