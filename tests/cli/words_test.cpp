#include "cli/run_cli.h"
#include "support/suite.h"

using namespace wordle::test;

class WordsTest : public QObject
{
    Q_OBJECT
private slots:
    void printsWordsAndReportsTheRest()
    {
        const auto run = runCli({"words", writeFile(m_folder, "слова %1 ñ.txt", "SUEÑO\r\nárbol\r\narbol\r\nx1\r\n")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, "sueño\nárbol\n");
        QCOMPARE(run.err, "2 read, 2 skipped (encoding UTF-8, language es)\n"
                          "Repeated: 1\n  line 3: arbol\nNot letters alone: 1\n  line 4: x1\n");
    }

    void takesOptions()
    {
        const QString path = writeFile(m_folder, "pairs.csv", "lamp,IŞIK\nriver,IRMAK\n");
        QCOMPARE(runCli({"words", path}).out, "lamp\nriver\n");
        QCOMPARE(runCli({"words", path, "--length", "5"}).out, "river\n");
        QCOMPARE(runCli({"words", path, "--header=yes", "--meanings"}).out, "river\tIRMAK\n");
        QCOMPARE(runCli({"words", path, "--column", "2", "--length", "any"}).out, "ışık\nırmak\n");
        QCOMPARE(runCli({"words", path, "--column", "2", "--language", "en-GB"}).out, "işik\nirmak\n");
        QCOMPARE(runCli({"words", writeFile(m_folder, "a", "caf\xE9"), "--encoding", "windows-1251"}).out, "cafй\n");
    }

    void saysWhatItAssumed()
    {
        const QString samples = WORDLE_SOURCE_DIR "/tests/wordlist/samples/";
        const auto guessed = runCli({"words", samples + "lithuanian-1257.txt"});
        QVERIFY(guessed.out.startsWith("ąžuolas\nžvaigždė\n"));
        QVERIFY(guessed.err.contains("not Unicode; assumed ") && guessed.err.contains("--encoding"));
        const auto told = runCli({"words", samples + "lithuanian-1257.txt", "--encoding", "windows-1257"});
        QCOMPARE(told.out, guessed.out);
        QVERIFY(!told.err.contains("not Unicode"));

        QVERIFY(runCli({"words", samples + "term.ods"}).err.contains("read sheet 2 of 3, 'Week 1'"));
        QCOMPARE(runCli({"words", samples + "term.ods", "--sheet", "3"}).out, "sueño\ncanción\n");
        QCOMPARE(runCli({"words", samples + "term.ods", "--sheet", "4"}).exitCode, 1);
    }

    void namesEachAssumptionUntilItIsSettled_data()
    {
        QTest::addColumn<QString>("said");
        QTest::addColumn<QStringList>("options");
        const auto add = [](const char *name, const char *said, const QStringList &options) {
            QTest::newRow(name) << QString(said) << options;
        };
        add("first-row-answer.csv", "assumed that the first row is an entry", {"--header", "no"});
        add("dutch-loanwords.txt", "assumed the language en, though it may be nl", {"--language", "nl"});
        add("repeated-heading.txt", "assumed that 'Bonus' is an entry", {"--leave-out", "bonus"});
        add("custom-separator.txt", "assumed the separator 'comma'", {"--separator", "/////", "--phrases"});
        add("pronunciation-as-meaning.tsv", "assumed words in column 1 and meanings in column 3",
            {"--column", "1", "--meaning-column", "3"});
    }
    void namesEachAssumptionUntilItIsSettled()
    {
        QFETCH(QString, said);
        QFETCH(QStringList, options);
        const QStringList command{"words",
                                  QString(WORDLE_SOURCE_DIR "/tests/wordlist/samples/") + QTest::currentDataTag()};
        QVERIFY(runCli(command).err.contains(said.toUtf8()));
        const auto settled = runCli(command + options);
        QCOMPARE(settled.exitCode, 0);
        QVERIFY2(!settled.err.contains("assumed"), settled.err.constData());
    }

    void correctsTheLayout()
    {
        const QString path = writeFile(m_folder, "three.txt", "dog,perro,chien\ncat,gato,chat\n");
        QVERIFY(runCli({"words", path}).err.contains("took every cell as a word"));
        QCOMPARE(runCli({"words", path, "--meanings", "--meaning-column", "3"}).out, "dog\tchien\ncat\tchat\n");
        QCOMPARE(runCli({"words", path, "--meanings", "--meaning-column", "none"}).out, "dog\t\ncat\t\n");
        const QString pairs = writeFile(m_folder, "two.txt", "dog,perro\ncat,gato\n");
        QCOMPARE(runCli({"words", pairs, "--column", "all"}).out, "dog\nperro\ncat\ngato\n");
        const QString spaced = writeFile(m_folder, "spaced.txt", "crane tall bird\nslate grey rock\n");
        QCOMPARE(runCli({"words", spaced, "--separator", "space", "--column", "1", "--meanings"}).out,
                 "crane\ttall bird\nslate\tgrey rock\n");
    }

    void printsFurtherGuessesAfterTheSecrets()
    {
        const QString path = writeFile(m_folder, "names.txt", "Keith\nhouse\nplant\n");
        const QString more = writeFile(m_folder, "more.txt", "plant\nxylyl\n");
        QCOMPARE(runCli({"words", path, "--no-names", "--guesses", more}).out, "house\nplant\n");
        QCOMPARE(runCli({"words", path, "--no-names", "--guesses", more, "--allowed"}).out,
                 "house\nplant\nkeith\nxylyl\n");
    }

    void failsWhenNoWordHasTheLength()
    {
        const auto run = runCli({"words", writeFile(m_folder, "five.txt", "crane\n"), "--length", "6"});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.endsWith("wordle-cli: The list has no words of 6 letters.\n"));
    }

    void printsBuiltinLists()
    {
        const QByteArray guesses = runCli({"words", "--builtin", "en", "--length", "5"}).out;
        const QByteArray answers = runCli({"words", "--builtin", "en", "--length", "5", "--answers"}).out;
        QVERIFY(guesses.contains("hands\n") && !answers.contains("hands\n"));
        QCOMPARE(answers.size(), 6 * answers.count('\n'));
        QVERIFY(runCli({"words", "--builtin", "es", "--answers"}).out.contains("sueño\n"));
    }

    void explainsItself()
    {
        QVERIFY(runCli({"--help"}).out.contains("words FILE"));
        QCOMPARE(runCli({"words", "--help"}).exitCode, 0);
        QCOMPARE(runCli({"--version"}).out, "wordle-cli " WORDLE_VERSION "\n");
    }

    void fails_data()
    {
        const QString list = writeFile(m_folder, "list.txt", "crane\n");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QStringList{"words", m_folder.filePath("né")} << 1 << "né: The file does not";
        QTest::newRow("folder") << QStringList{"words", m_folder.path()} << 1 << "folder";
        QTest::newRow("no command") << QStringList{} << 2 << "command";
        QTest::newRow("bad command") << QStringList{"wrods"} << 2 << "wrods";
        QTest::newRow("no file") << QStringList{"words"} << 2 << "FILE";
        QTest::newRow("bad option") << QStringList{"words", list, "--colour"} << 2 << "colour";
        QTest::newRow("no value") << QStringList{"words", list, "--length"} << 2 << "--length";
        QTest::newRow("bad length") << QStringList{"words", list, "--length", "99"} << 2 << "2 to 15";
        QTest::newRow("bad tag") << QStringList{"words", list, "--language", "Spanish"} << 2 << "Spanish";
        QTest::newRow("no such list") << QStringList{"words", "--builtin", "he"} << 2 << "en, es";
        QTest::newRow("both") << QStringList{"words", list, "--builtin", "en"} << 2 << "not both";
    }
    void fails()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const auto run = runCli(arguments);
        QTEST(run.exitCode, "exitCode");
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.count('\n') == 1 && run.err.contains(cause.toUtf8()), run.err.constData());
    }

private:
    QTemporaryDir m_folder;

    void takesWordsToLeaveOutOrBringBackAsPeopleTypeThem()
    {
        const QStringList week{"words", WORDLE_SOURCE_DIR "/tests/wordlist/samples/spelling-week.csv"};
        const QStringList options{"--leave-out", "February, believe", "--leave-out",
                                  "Wednesday",   "--bring-back",      "ice cream"};
        const QByteArray all = runCli(week).out.toLower();
        const QByteArray chosen = runCli(week + options).out.toLower();
        for (const char *word : {"february", "believe", "wednesday", "icecream"})
            QVERIFY2(all.contains(word) != chosen.contains(word), word);
    }
};

WORDLE_SUITE(WordsTest)
#include "words_test.moc"
