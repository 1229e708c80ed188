#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

/// Matches and runs, and review scores: what is added to a game besides its moves.
class SeriesTest : public QObject
{
    Q_OBJECT

    static GameRecord roundOf(const QString &series, int round, const QStringList &guesses)
    {
        GameRecord record = practice(series + QString::number(round), guesses);
        record.mode = series.startsWith("match") ? Mode::Match : Mode::Run;
        record.series = {series, round};
        return record;
    }

    static GameRecord ended(GameRecord record)
    {
        record.series.ended = true;
        return record;
    }

private slots:
    void gamesComeInTheOrderOfPlayAndEachKindHasItsLatest()
    {
        const Home home;
        const QList games{roundOf("match", 2, {"crane"}), roundOf("match", 1, {"crane"}), roundOf("run", 1, {}),
                          practice("alone", {"crane"})};
        home.fill(games);
        History history(home.data);
        QCOMPARE(history.series("match").value(), games.first(2));
        QCOMPARE(history.latestSeries(Mode::Match).value(), games.first(2));
        QCOMPARE(history.latestSeries(Mode::Run).value(), QList{games[2]});
        QVERIFY(history.latestSeries(Mode::Daily).value().isEmpty() && history.series({}).value().isEmpty());

        Outsider other(home.history);
        other.run("BEGIN IMMEDIATE");
        const auto unsaved = history.save(roundOf("match", 3, {}));
        QCOMPARE(history.series("match").value(), (QList{games[0], games[1], unsaved}));
        QCOMPARE(history.latestSeries(Mode::Match).value().last(), unsaved);
    }

    void anOldImportDoesNotHideTheMatchInPlay()
    {
        const Home home;
        writeFile(home.file, exportOf({roundOf("match-old", 1, {"crane"})}));
        const auto inPlay = roundOf("match", 1, {});
        home.fill({inPlay});
        QCOMPARE(home.imported(home.file), TransferResult(1));
        QCOMPARE(History(home.data).latestSeries(Mode::Match).value(), QList{inPlay});
    }

    void aRoundWithNoMoveCanStillChangeItsTries()
    {
        const Home home;
        GameRecord record = roundOf("run", 1, {});
        home.fill({record});
        record.game = Game({"crane", "en", 9});
        home.fill({record});
        QCOMPARE(home.games(), QList{record});
    }

    void theEndSticks_data()
    {
        QTest::addColumn<QStringList>("atTheEnd");
        QTest::addColumn<QStringList>("elsewhere");
        QTest::newRow("finished") << QStringList{"crane"} << QStringList{"crane"};
        QTest::newRow("no move") << QStringList() << QStringList();
        QTest::newRow("the other is ahead") << QStringList{"cloud"} << QStringList{"cloud", "crane"};
        QTest::newRow("the other is behind") << QStringList{"cloud", "react"} << QStringList{"cloud"};
        QTest::newRow("they have parted") << QStringList{"cloud"} << QStringList{"react"};
    }

    void theEndSticks()
    {
        QFETCH(const QStringList, atTheEnd);
        QFETCH(const QStringList, elsewhere);
        const QList states{ended(roundOf("match", 1, atTheEnd)), roundOf("match", 1, elsewhere)};
        for (const int first : {0, 1}) {
            const Home windows;
            windows.fill({states[first], states[1 - first]});
            const Home importing;
            importing.fill({states[first]});
            writeFile(importing.file, exportOf({states[1 - first]}));
            QVERIFY(std::holds_alternative<int>(importing.imported(importing.file)));
            for (const Home *home : {&windows, &importing}) {
                const QList<GameRecord> rounds = History(home->data).series("match").value();
                QCOMPARE(rounds.size(), 1);
                QVERIFY(rounds.first().series.ended);
                QCOMPARE(rounds.first().game.guesses().size(), std::max(atTheEnd.size(), elsewhere.size()));
            }
        }
    }

    void aReviewIsKeptWithoutMovingItsGame()
    {
        const Home home;
        const QList games{practice("a", {"crane"}), practice("b", {"cloud"})};
        home.fill(games);
        History history(home.data);
        QVERIFY(!reviewOf(history, "a"));
        for (const char *id : {"a", "b", "none"})
            history.keepReview(id, {0, 40});
        QCOMPARE(home.games().first(), games[1]);
        QVERIFY(!reviewOf(history, "b") && !reviewOf(history, "none"));
        home.fill({games[0]}); // Another window saves the game again, knowing of no review.
        QCOMPARE(reviewOf(History(home.data), "a"), (ReviewScore{0, 40}));

        QCOMPARE(home.exported(), TransferResult(2));
        const Home other;
        other.fill(games);
        QCOMPARE(other.imported(home.file), TransferResult(1));
        QCOMPARE(reviewOf(History(other.data), "a"), (ReviewScore{0, 40}));
    }

    void aReviewOfAnUnsavedGameIsSavedWithIt()
    {
        const Home home;
        home.fill({practice("a", {"cloud"})});
        History history(home.data);
        Outsider other(home.history);
        other.run("BEGIN IMMEDIATE");
        history.save(practice("a", {"cloud", "crane"}));
        history.keepReview("a", {70, 30});
        other.run("COMMIT");
        QVERIFY(history.retry());
        QCOMPARE(reviewOf(History(home.data), "a"), (ReviewScore{70, 30}));
    }
};

WORDLE_SUITE(SeriesTest)
#include "series_test.moc"
