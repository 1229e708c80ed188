#include "run_cli.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QSet>

using namespace wordle::test;

class CoachCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_lists;
    const QString m_workbook = WORDLE_SOURCE_DIR "/tests/wordlist/samples/term.xlsx";

    [[nodiscard]] CliRun runOnTrap(const QString &call) const { return runCli(call.split(' ') + m_lists); }

private slots:
    void initTestCase()
    {
        m_lists = QStringList{"--answers", writeFile(m_folder, "answers.txt", "fight\nlight\nmight\nnight\n"),
                              "--guesses", writeFile(m_folder, "guesses.txt", "crane\nflame\n")};
    }

    void aFamiliarHintIsAnEverydayWord()
    {
        QCOMPARE(runCli({"hint", "--builtin", "en", "crane=-----"}).out, "slipt\n251 words remain\n");
        QCOMPARE(runCli({"hint", "--builtin", "en", "--familiar", "crane=-----"}).out, "spilt\n251 words remain\n");
    }

    void hintsAGamePlayedElsewhere()
    {
        const auto result = runCli({"hint", "--builtin", "en", "--elsewhere", "slate=----|", "woken=**-**"});
        QCOMPARE(result.out, "women\n2 words remain\n");
        QCOMPARE(result.err, "");
        QVERIFY(runCli({"hint", "--elsewhere"}).err.contains("--elsewhere needs --builtin"));
    }

    void hintsSeveralBoards()
    {
        const auto hint = [](const QString &call) {
            return runCli(QStringList{"hint", "--builtin", "en", "--familiar", "--boards"} + call.split(' '));
        };
        QCOMPARE(hint("2 moist=*****,----- crank=,****-").out.mid(6), "board 1: solved\nboard 2: 1 word remains\n");
        QCOMPARE(hint("8").out.count('\n'), 9);
        QVERIFY(hint("4 moist=-----,*****,-----,-*--- crank=****-,,-----,-----").out.startsWith("crane\nboard 1: "));
        QVERIFY(hint("2 crate=*****,---|- hoist=,-****").out.contains("\nboard 1: solved\nboard 2: "));
        QCOMPARE(hint("1 crate=---|-").out, runCli({"hint", "--builtin", "en", "--familiar", "crate=---|-"}).out);

        const auto refuses = [&](const QString &call, int exitCode, const QByteArray &message) {
            const auto result = hint(call);
            QVERIFY2(result.exitCode == exitCode && result.out.isEmpty() && result.err.contains(message), result.err);
        };
        refuses("3", 2, "--boards");
        refuses("2 --rule reuse", 2, "--rule does not go with several boards");
        refuses("2 --elsewhere", 2, "--elsewhere does not go with several boards");
        refuses("2 crate=-----", 2, "needs 2 fields");
        refuses("2 crate=-----,", 2, "no marks for board 2");
        refuses("2 crate=-----,---", 2, "one mark for each letter");
        refuses("2 crate=*****,*****", 2, "their secrets differ");
        refuses("2 crate=*****,----- moist=-----,-----", 2, "board 1, which is solved");
        refuses("2 crate=*****,---|- moist=,***** sound=,", 2, "after every board has been solved");
        refuses("2 crate=*****,---|- moist=,*****", 1, "Every board is solved");
        refuses("2 crate=-----,****|", 1, "No word fits the marks of board 2");
        refuses("2 --attempts 1 crate=-----,-----", 1, "No attempts are left");

        const QTemporaryDir folder;
        const QString three = writeFile(folder, "three.txt", "cat dog hen");
        QVERIFY(runCli({"hint", "--answers", three, "--boards", "4"}).err.contains("too few answers"));
    }

    void printsResults_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QByteArray>("out");
        QTest::addColumn<QByteArray>("err");
        const auto row = [](const char *call, const QByteArray &out, const QByteArray &err = {}) {
            QTest::newRow(call) << call << out << err;
        };
        row("rank --top 2", "flame 2.0000\nfight 0.8113\n");
        row("hint", "flame\n4 words remain\n");
        row("hint FLAME=-|---", "light\n1 word remains\n");
        row("hint sight=-**** --rule reuse --attempts 3", "fight\n4 words remain\n", "No way was found");
        row("hint light=----- crane=*****", "crane\n1 word remains\n", "No answer fits");
        row("solve --threads 2",
            "flame fight\nflame light\nflame might\nflame night\ntotal 8 average 2.0000 worst 2 found\n");
        row("solve --exact --first night --attempts 2",
            "night fight\nnight fight (lost: light)\nnight fight (lost: might)\nnight\n"
            "total 7 average 1.7500 worst 2 proved\n",
            "2 of 4 lost");
    }

    void printsResults()
    {
        QFETCH(QString, call);
        QFETCH(QByteArray, out);
        QFETCH(QByteArray, err);
        const CliRun run = runOnTrap(call);
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, out);
        QVERIFY2(err.isEmpty() ? run.err.isEmpty() : run.err.contains(err), run.err);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char *call, int exitCode, const QByteArray &cause) {
            QTest::newRow(call) << call << exitCode << cause;
        };
        row("rank --top 0", 2, "--top");
        row("rank extra", 2, "'extra'");
        row("rank --builtin en", 2, "--builtin");
        row("rank --length 7", 1, "7 letters");
        row("hint crane", 2, "GUESS=MARKS");
        row("hint crane=--x--", 2, "GUESS=MARKS");
        row("hint crane=----", 2, "one mark for each letter");
        row("hint crane=----- cat=---", 2, "'cat'");
        row("hint fight=||||*", 1, "No word fits");
        row("hint crane=----- --attempts 1", 1, "No attempts");
        row("solve --first zebra", 1, "'zebra'");
        row("solve --rule hard", 2, "--rule");
        row("solve --attempts 13", 2, "--attempts");
    }

    void namesTheCause()
    {
        QFETCH(QString, call);
        QFETCH(int, exitCode);
        QFETCH(QByteArray, cause);
        const CliRun run = runOnTrap(call);
        QCOMPARE(run.exitCode, exitCode);
        QVERIFY(run.out.isEmpty());
        QVERIFY2(run.err.contains(cause) && run.err.count('\n') == 1, run.err);
    }

    void everyCommandTakesTheReadingOptions()
    {
        const QString table = writeFile(m_folder, "table.txt", "crane;slate\nhouse;Paris\nmouse;plant\n");
        for (const char *command : {"rank", "hint", "solve"}) {
            QVERIFY2(runCli({command, "--answers", m_workbook}).err.contains("--sheet N"), command);
            const CliRun ofSheet = runCli({command, "--answers", m_workbook, "--sheet", "3"});
            QCOMPARE(ofSheet.exitCode, 0);
            QVERIFY2(ofSheet.out.startsWith("sueño") && !ofSheet.err.contains("--sheet"), command);

            const CliRun ofColumn = runCli({command, "--answers", table, "--separator", "semicolon", "--header", "yes",
                                            "--column", "2", "--meaning-column", "none", "--no-names"});
            QVERIFY2(ofColumn.out.startsWith("plant"), command);
            QCOMPARE(runCli({command, "--builtin", "en", "--sheet", "1"}).exitCode, 2);
        }
    }

    void advisesNoSheetForTheFileOfGuesses()
    {
        const CliRun run = runCli({"rank", "--answers", m_lists[1], "--guesses", m_workbook});
        QVERIFY2(run.err.contains("read sheet 2 of 3") && !run.err.contains("--sheet"), run.err);
    }

    void needsLists() { QCOMPARE(runCli({"solve"}).exitCode, 2); }

    void leavesBarredWordsOutOfTheBuiltinRanking()
    {
        const auto wordsOf = [](const QByteArray &lines) {
            QSet<QByteArray> words;
            for (const QByteArray &line : lines.trimmed().split('\n'))
                words += line.split(' ').first();
            return words;
        };
        const auto allowed = wordsOf(runCli({"words", "--builtin", "en", "--length", "4"}).out);
        const auto ranked = wordsOf(runCli({"rank", "--builtin", "en", "--length", "4", "--top", "100000"}).out);
        QVERIFY(allowed.contains(ranked));
        QVERIFY(ranked.size() < allowed.size());
        QVERIFY(ranked.size() > allowed.size() * 9 / 10);
    }

    void reachesPublishedResults_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char *call, const QString &pattern) { QTest::newRow(call) << call << pattern; };
        row("rank --top 5", "^soare 5.8860\nroate 5.8828\nraise 5.8779\nraile 5.8657\nreast 5.8655\n$");
        row("solve", "\nsalet .*\ntotal 7920 average 3.4212 worst 5 found\n$");
        row("solve --exact --first salet", "\ntotal 7920 .* proved\n$");
        row("solve --exact --first reast", "\ntotal 7923 .* proved\n$");
        row("solve --exact --first crate", "\ntotal 7926 .* proved\n$");
        row("solve --exact --first slate", "\ntotal 7928 .* proved\n$");
        row("solve --exact --first crane", "\ntotal 7930 .* proved\n$");
        row("solve --exact --first salet --rule reuse", "\ntotal 8122 .* proved\n$");
        row("solve --exact --first salet --rule fit", "\ntotal 8125 .* proved\n$");
    }

    /// The figures are Alex Selby's, for the lists of the original game.
    void reachesPublishedResults()
    {
        QFETCH(QString, call);
        QFETCH(QString, pattern);
        const QString answers = sharedData("benchmark/answers-2315.txt");
        const QString guesses = sharedData("benchmark/guesses-12972.txt");
        if (answers.isEmpty() || guesses.isEmpty())
            QSKIP("WORDLE_SHARED_DIR does not hold the original game's lists.");
        const CliRun run = runCli(call.split(' ') << "--answers" << answers << "--guesses" << guesses);
        QVERIFY2(QString(run.out).contains(QRegularExpression(pattern)), run.out.right(100) + run.err);
    }
};

WORDLE_SUITE(CoachCommandsTest)
#include "coach_commands_test.moc"
