#include "samples.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace wordle;
using namespace wordle::test;

class FileTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEverythingAndShowsNoWord()
    {
        Assignment assignment = spellingWeek();
        assignment.attempts = 3;
        assignment.shuffles = assignment.allowsHints = true;
        const Submission result = resultOf(assignment, "Zoë", {"febuarry february", "beleive!"});
        QVERIFY(parseHomework(toFile(assignment)) == HomeworkFile(assignment));
        QVERIFY(parseHomework(toFile(result)) == HomeworkFile(result));
        for (const char *text : {"ebruary", "believe", "month"})
            QVERIFY(!toFile(assignment).contains(text) && !toFile(result).contains(text));
    }

    void opensAsAnEditorOrMailProgramSavesIt()
    {
        const Assignment assignment = spellingWeek();
        const QByteArray bytes = toFile(assignment);
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(QString(bytes));
        for (const QByteArray &saved :
             {QByteArray("\xEF\xBB\xBF" + bytes), QByteArray(bytes).replace("\n", "\r\n"), wide})
            QVERIFY(parseHomework(saved) == HomeworkFile(assignment));
        QVERIFY(isHomeworkFile("a.WORDLE") && isHomeworkFile("a.wordle.txt") && !isHomeworkFile("wordle.txt"));
    }

    void noChangedOrMissingByteGivesOtherWords()
    {
        const Assignment assignment = spellingWeek();
        const QByteArray bytes = toFile(assignment);
        for (int at = 0; at < bytes.size(); ++at) {
            QByteArray changed = bytes;
            changed[at] = char(changed[at] ^ 1);
            for (const HomeworkFile &read : {parseHomework(changed), parseHomework(bytes.left(at))})
                QVERIFY(std::holds_alternative<HomeworkProblem>(read) || read == HomeworkFile(assignment));
        }
    }

    void namesWhatIsWrong()
    {
        const QByteArray bytes = toFile(spellingWeek());
        QVERIFY(parseHomework(bytes.left(100)) == HomeworkFile(HomeworkProblem::Damaged));
        QVERIFY(parseHomework(QByteArray(bytes).replace("\"version\": 1", "\"version\": 2")) ==
                HomeworkFile(HomeworkProblem::Newer));
        QVERIFY(parseHomework("crane\nslate") == HomeworkFile(HomeworkProblem::NotHomework));
        QVERIFY(parseHomework(QByteArray(maxHomeworkBytes + 1, ' ')) == HomeworkFile(HomeworkProblem::TooLarge));

        Assignment repeated = spellingWeek();
        repeated.words += repeated.words.first();
        QVERIFY(parseHomework(toFile(repeated)) == HomeworkFile(HomeworkProblem::Damaged));
        QVERIFY(parseHomework(toFile(resultOf(spellingWeek(), "Al", {"feb"}))) ==
                HomeworkFile(HomeworkProblem::Damaged));
    }
};

WORDLE_SUITE(FileTest)
#include "file_test.moc"
