#include "model/run.h"
#include "storage/fixtures.h"
#include "support/computer.h"

using namespace wordle;
using namespace wordle::test;

/// The samples are a player's folder and export as a release wrote them. They never change.
class ReleasedTest : public QObject
{
    Q_OBJECT

    /// Opens a release's history, or imports its export.
    static void open(Computer &computer, const QString &release, int games)
    {
        QFETCH(const bool, isExport);
        computer.now = {QDate(2026, 12, 31), QTime(20, 0)};
        if (!isExport)
            computer.install(release, {"history.sqlite"});
        computer.relaunch({.code = PuzzleCode{{"crane", "en"}}});
        if (isExport)
            QCOMPARE(computer.transfer(Backups::Task::Import, samplePath(release + "/export.json")),
                     TransferResult(games));
        QCOMPARE(computer.session->history().status(), HistoryStatus());
    }

    static QStringList describe(const QList<GameRecord> &games)
    {
        QStringList lines;
        for (const GameRecord &game : games)
            lines += QStringList{game.terms().kind, game.puzzle().language, game.puzzle().secret,
                                 game.game.guessTexts().join(',')}
                         .join(' ')
                         .trimmed();
        return lines;
    }

private slots:
    void version10OpensWholeAndTakesMoreGames_data()
    {
        QTest::addColumn<bool>("isExport");
        QTest::newRow("history") << false;
        QTest::newRow("export") << true;
    }

    void version10OpensWholeAndTakesMoreGames()
    {
        Computer computer;
        open(computer, "released-1.0", 8);
        const History &history = computer.session->history();
        const QList<GameRecord> games = history.latest(100).value();
        QCOMPARE(describe(games),
                 QStringList({"practice en watt lamp", "practice es niño", "code en crane react,crane",
                              "two-player en cat dog", "two-player en zorro abcde,zorro", "practice en terse crane",
                              "daily es secta perro", "daily en music moist"}));
        QCOMPARE(games[0].meaning, "another unit");
        QVERIFY(games[1].game.gaveUp() && games[1].listPath == "/tmp/lists/semana 1.csv");
        QCOMPARE(games[3].mode, Mode::TwoPlayer);
        QVERIFY(games[5].wasHelped() && games[5].puzzle().rule == Rule::Reuse && games[5].seed == 1234);
        const QDate day(2026, 12, 25);
        QVERIFY(history.dailies("en", 1, day, day).value().value(day) == Outcome::Lost);
        QCOMPARE(history.statistics({true, "en"}, day).value().played, 1);

        computer.session->resume(games[0]);
        computer.settle();
        computer.guess("watt");
        const History reopened(computer.data);
        QCOMPARE(reopened.count().value(), 8);
        QCOMPARE(reopened.find(games[0].id).value()->game.guessTexts(), QStringList({"lamp", "watt"}));
    }

    void version11OpensWhole_data() { version10OpensWholeAndTakesMoreGames_data(); }

    void version11OpensWhole()
    {
        Computer computer;
        open(computer, "released-1.1", 12);
        const History &history = computer.session->history();
        const QList<GameRecord> games = history.latest(100).value();
        QCOMPARE(describe(games),
                 QStringList({"practice en watt", "practice en volt", "practice en knife", "practice en meadow",
                              "practice en lamb", "practice fr pomme", "two-player en zorro abcde",
                              "two-player en cat dog,cat", "code en crane react,crane", "practice en terse crane",
                              "daily en " + dealDaily("en", {2026, 12, 30}, 1, {}).puzzle().secret + " slate",
                              "daily en genus crane,moist"}));
        QVERIFY(games[3].wasHelped() && games[3].mode == Mode::Run && games[3].meaning == "a field of grass");
        QCOMPARE(games[7].clue, "It purrs");
        QCOMPARE(games[8].review, (ReviewScore{100, 91}));
        QCOMPARE(history.statistics({true, "en"}, computer.now.date()).value(),
                 (Statistics{201, 190, 0, 30, {0, 0, 0, 0, 0, 0}}));

        computer.session->playTwoPlayer();
        QVERIFY(computer.secret() == "zorro" && (computer.match().scores == std::array{0, 1}));
        QCOMPARE(computer.match().series().players, (QStringList{"Ann", "Bo"}));
    }

    void version20OpensWhole_data() { version10OpensWholeAndTakesMoreGames_data(); }

    void version20OpensWhole()
    {
        Computer computer;
        open(computer, "released-2.0", 7);
        const QList<GameRecord> games = computer.session->history().latest(100).value();
        QCOMPARE(describe(games),
                 QStringList({"assignment en believe beleive,believe", "assignment en february february",
                              "lesson de pferd", "lesson de katze katse,katze", "lesson de hund hund",
                              "practice en clasp boast slate,corny", "daily en genus crane"}));
        QCOMPARE(games[1].misfits, QStringList("febuary"));
        QCOMPARE(games[3].entry, "die Katze");
        QVERIFY(games[5].game.gaveUp() && games[6].had(Help::Hint));
        QCOMPARE(std::get<PuzzleCode>(findCode("WDL3-00740G-ZD2YDF-R1TQ4R-TM3J36-YJ34G")).puzzle, games[5].puzzle());

        const auto result = std::get<Submission>(readHomework(samplePath("released-2.0/result.wordle")));
        QCOMPARE(result.pupil, "Amy");
        QCOMPARE(result.attempts, computer.session->submission(games[0]).value().attempts);
        computer.relaunch({.homework = {samplePath("released-2.0/week.wordle")}});
        QVERIFY(computer.secret() == "island" && computer.record().series.id == result.pupilId);
    }

    void theRunsOfVersion11GoOn()
    {
        // The sample's paths are those of the computer that made it.
        Computer computer;
        computer.install("released-1.1", {"history.sqlite", "week.csv", "lists/Pasted list 1.txt"});
        for (const char *path : {"/tmp/pupil/wordle", "/tmp/lists"})
            Outsider(computer.data.history())
                .run(QString("UPDATE games SET list = replace(list, '%1', '%2'), record = replace(record, '%1', '%2')")
                         .arg(path, computer.data.path()));

        computer.relaunch();
        QVERIFY(computer.secret() == "watt" && computer.record().series.round == 2);
        computer.guess("watt");
        computer.playNext();
        QVERIFY(computer.record().series.round == 3 && computer.record().series.size == 4);

        const QString week = computer.data.path() + "/week.csv";
        const QByteArray words = contentsOf(week);
        writeFile(week, "volt\nwatt\nohm\namp\nlamb\n");
        computer.relaunch({.file = week, .run = true});
        QCOMPARE(computer.record().series.round, 1);

        writeFile(week, words);
        computer.relaunch({.file = week, .run = true});
        QVERIFY(computer.secret() == "knife" && computer.record().series.round == 3);
    }

    void theSettingsKeepTheirLists()
    {
        const QString pasted = "/tmp/pupil/wordle/lists/Pasted list 1.txt";
        const Computer first;
        first.install("released-1.0", {"settings.ini"});
        const Settings ofFirst(first.data);
        QCOMPARE(ofFirst.get(setting::list), pasted);
        QCOMPARE(ofFirst.get(setting::listLength), 4);
        QCOMPARE(ofFirst.get(setting::theme), "dark");
        QVERIFY(ofFirst.knownLists() ==
                QList<KnownList>({{.path = pasted, .lenient = true}, {.path = "/tmp/lists/semana 1.csv"}}));

        const Computer second;
        second.install("released-1.1", {"settings.ini"});
        const Settings ofSecond(second.data);
        QCOMPARE(ofSecond.get(setting::list), pasted);
        const KnownList corrected{
            .path = "/tmp/lists/fruit.csv", .options = {.separator = "comma", .column = 1}, .previewed = true};
        QVERIFY(ofSecond.knownLists() == QList<KnownList>({{pasted}, corrected}));
    }

    void codesPlayTheirPuzzlesAndAreWrittenAlike()
    {
        const QMap<QString, Puzzle> codes{{"WDL1-11RCP3-1WNFGE-N977XC", {"crane", "en"}},
                                          {"WDL1-172Z56-ZWS8E9-0YKNEX-60", {"sueño", "es", 4, Rule::Fit, false}},
                                          {"WDL1-18QJGA-95ZFT8-53NKPC-M7R", {"straße", "de", 12, Rule::Reuse}},
                                          {"WDL1-1D1S5R-9DG8PM-6MFGJV-B89JG", {"שלום", "he", 1}},
                                          {"WDL1-163BSY-QAZ41M-KQYEYX-N0", {"ljubav", "und", 6, Rule::Free, false}}};
        for (const auto &[code, puzzle] : codes.asKeyValueRange()) {
            QVERIFY2(std::get<PuzzleCode>(findCode(code)).puzzle == puzzle, qPrintable(code));
            QCOMPARE(toCode(puzzle), code);
        }
    }
};

WORDLE_SUITE(ReleasedTest)
#include "released_test.moc"
