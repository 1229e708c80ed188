#include "homework/samples.h"
#include "run_cli.h"
#include "support/suite.h"

using namespace wordle;
using namespace wordle::test;

class HomeworkCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void assignsAListAndNamesWhatItSkipped()
    {
        const QString list = WORDLE_SOURCE_DIR "/tests/wordlist/samples/spelling-week.csv";
        const QString path = m_folder.filePath("week.wordle");
        const CliRun run = runCli({"assign", list, "--output", path, "--attempts", "3", "--title", "Week 7"});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.isEmpty() && run.err.contains("ice cream"));
        const auto assignment = std::get<Assignment>(readHomework(path));
        QCOMPARE(assignment.words.size(), 8);
        QCOMPARE(assignment.words.first().written(), "February");
        QVERIFY(assignment.title == "Week 7" && assignment.attempts == 3 && !assignment.shuffles);
        QCOMPARE(runCli({"assign", list, "--output", list}).exitCode, 2);
    }

    void printsTheTableAndNeverWritesOverAResult()
    {
        const QString result = writeFile(m_folder, "ana.wordle", toFile(resultOf(spellingWeek(), "Ana", {"february"})));
        const CliRun run = runCli({"results", result, m_folder.filePath("gone.wordle")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.startsWith("Word,First try,Later,Missed,Misspellings,Ana\nFebruary,1,0,0,,right\n"));
        QVERIFY(run.err.contains("gone.wordle"));
        QCOMPARE(runCli({"results", m_folder.filePath("gone.wordle")}).exitCode, 1);
        QCOMPARE(runCli({"assign", writeFile(m_folder, "a.txt", "crane"), "--output", result}).exitCode, 1);
    }
};

WORDLE_SUITE(HomeworkCommandsTest)
#include "homework_commands_test.moc"
