#include "storage/fixtures.h"

using namespace wordle;
using namespace wordle::test;

class RescueTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype pageSize = 4096;

    /// Zeroes the page that holds that byte, and returns how many games it held.
    static int zeroPageAt(const Home &home, qsizetype place)
    {
        QByteArray bytes = contentsOf(home.history);
        const qsizetype start = place / pageSize * pageSize;
        const int games = int(bytes.mid(start, pageSize).count(R"({"attempts")"));
        writeFile(home.history, bytes.replace(start, pageSize, QByteArray(pageSize, '\0')));
        return games;
    }

    static qsizetype rootOf(const Home &home, const QString &name)
    {
        return (Outsider(home.history).run("SELECT rootpage FROM sqlite_master WHERE name = '" + name + "'").toInt() -
                1) *
               pageSize;
    }

private slots:
    void oneRuinedPageCostsOnlyItsOwnGames()
    {
        constexpr int games = 10'000;
        const Home home;
        home.fillMany(games);
        const int ruined = zeroPageAt(home, contentsOf(home.history).indexOf(R"("id":"many-5000")"));
        QVERIFY(ruined > 0 && ruined < 20);
        const QByteArray damaged = contentsOf(home.history);
        const History window(home.data);
        QCOMPARE(home.exported(), TransferResult(games - ruined));
        QCOMPARE(window.count().value(), games - ruined);
        QVERIFY(wasRescued(window));
        QCOMPARE(window.status().rescue->kept, games - ruined);
        QCOMPARE(window.status().rescue->lost, ruined);
        QCOMPARE(contentsOf(window.status().rescue->asidePath), damaged);
    }

    void damageOutsideTheGamesCostsNone_data()
    {
        QTest::addColumn<QString>("tree");
        QTest::newRow("the header") << "";
        QTest::newRow("the table's root") << "games";
        QTest::newRow("an index") << "by_time";
    }

    void damageOutsideTheGamesCostsNone()
    {
        QFETCH(const QString, tree);
        const Home home;
        home.fillMany(300);
        home.fill({practice("a", {"cloud"}), practice("a", {"cloud", "react"})});
        const Totals totals{"en", day(0), {10, 9, 2, 5}};
        QCOMPARE(History(home.data).setTotals(totals), Fault::None);
        const QList<GameRecord> games = home.games();
        zeroPageAt(home, tree.isEmpty() ? 0 : rootOf(home, tree));
        const History history(home.data);
        QCOMPARE(history.latest(999).value(), games);
        QCOMPARE(history.totals("en").value(), totals);
        QCOMPARE(history.status().rescue.value().kept, 301);
        QCOMPARE(history.status().rescue->lost, tree.isEmpty() ? std::nullopt : std::optional(0));
    }

    void recordsAreFoundWhateverTheirFirstKey()
    {
        const Home home;
        const GameRecord game = practice("a", {"crane"});
        home.fill({game});
        Outsider(home.history).run(R"(UPDATE games SET record = '{"aNewKey":{"x":1},' || substr(record, 2))");
        zeroPageAt(home, 0);
        QCOMPARE(home.games(), QList{game});
    }

    void theOrderOfPlayOutlastsARescue()
    {
        const Home home;
        GameRecord fromTheFuture = practice("first", {"crane"});
        fromTheFuture.playedAt *= 2;
        home.fill({fromTheFuture, practice("second", {"crane"})});
        const QList<GameRecord> games = home.games();
        zeroPageAt(home, rootOf(home, "by_time"));
        QCOMPARE(home.games(), games);
    }

    void aGameLongerThanAPageIsKept()
    {
        const Home home;
        GameRecord wordy = practice("a", {"crane"});
        wordy.meaning = QString(maxStoredText, 'x');
        home.fill({wordy});
        zeroPageAt(home, rootOf(home, "by_time"));
        QCOMPARE(home.games(), QList{wordy});
    }

    void clearedGamesDoNotComeBack()
    {
        const Home home;
        home.fillMany(5);
        QCOMPARE(History(home.data).clear().value(), QStringList());
        const auto game = practice("a", {"crane"});
        home.fill({game});
        zeroPageAt(home, 0);
        QCOMPARE(home.games(), QList{game});
    }

    void aLogWithoutItsDatabaseIsSetAsideAndRead()
    {
        const Home source;
        source.fill({practice("a", {"crane"})});
        Outsider writer(source.history);
        writer.run("PRAGMA journal_mode = WAL");
        writer.run("UPDATE games SET on_time = 1");
        const QByteArray log = contentsOf(source.history + "-wal");
        for (const bool isEmpty : {true, false}) {
            const Home home;
            if (isEmpty)
                writeFile(home.history, {});
            writeFile(home.history + "-wal", log);
            const History history(home.data);
            QVERIFY(wasRescued(history));
            QCOMPARE(QFileInfo::exists(history.status().rescue->asidePath), isEmpty);
            QCOMPARE(contentsOf(history.status().rescue->asidePath + "-wal"), log);
            QVERIFY(history.find("a").value());
        }
    }

    void anInterruptedRescueIsFinishedAtTheNextLaunch()
    {
        const Home home;
        home.fillMany(50);
        zeroPageAt(home, 0);
        QVERIFY(QFile::rename(home.history, home.folder.filePath("history-damaged.sqlite")));
        const History history(home.data);
        QCOMPARE(history.count().value(), 50);
        QCOMPARE(history.status().rescue->asidePath, home.folder.filePath("history-damaged-1.sqlite"));
        QCOMPARE(History(home.data).status(), HistoryStatus());
    }

    void aDamagedHistoryOfTheFirstReleaseIsRescuedToo()
    {
        const Home home;
        writeFile(home.history, contentsOf(samplePath("history-1.sqlite")));
        zeroPageAt(home, rootOf(home, "by_time"));
        const History history(home.data);
        QCOMPARE(history.latest(9).value().size(), 6);
        QCOMPARE(history.status().rescue.value().lost, 0);
    }
};

WORDLE_SUITE(RescueTest)
#include "rescue_test.moc"
