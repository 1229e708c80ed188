#include "support/suite.h"
#include "wordlist/reading.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace wordle;
using namespace wordle::test;

class RefusalsTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *name, const QByteArray &bytes, ReadProblem problem) {
            QTest::newRow(name) << bytes << describe(problem);
        };
        const QByteArray zeros(100, '\0');
        add("nothing", "", ReadProblem::Empty);
        add("blank", "\xEF\xBB\xBF \r\n\n", ReadProblem::Empty);
        add("empty array", "[]", ReadProblem::Empty);
        add("numbers", "1\n2\n3\n", ReadProblem::NoWords);
        add("header alone", "word,meaning\n", ReadProblem::NoWords);
        add("prose", "It was a dark night, and we were cold.\nThen it rained.", ReadProblem::NoWords);
        add("run together", QByteArray("craneslate").repeated(20), ReadProblem::RunTogether);
        add("long run", QByteArray("craneslate").repeated(20'000), ReadProblem::RunTogether);
        add("long line", "crane\n" + QByteArray(maxUnbrokenBytes + 1, '7'), ReadProblem::LineTooLong);
        add("cut JSON", "[\"crane\",\n\"sla", ReadProblem::BadJson);
        add("wrong bracket", "[\"crane\"}", ReadProblem::BadJson);
        add("deep JSON", QByteArray(maxJsonDepth + 1, '[') + "'ox'" + QByteArray(maxJsonDepth + 1, ']'),
            ReadProblem::BadJson);
        add("endless JSON", QByteArray(100'000, '['), ReadProblem::BadJson);
        add("xlsx", "PK\3\4" + zeros + "xl/workbook.xml", ReadProblem::Workbook);
        add("ods", "PK\3\4" + zeros + "application/vnd.oasis.opendocument.spreadsheet", ReadProblem::Workbook);
        add("xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + zeros, ReadProblem::Workbook);
        add("docx", "PK\3\4" + zeros + "word/document.xml", ReadProblem::Document);
        add("pdf", "%PDF-1.7\nstream\n", ReadProblem::Document);
        add("rtf", "{\\rtf1\\ansi\ncrane\\par}", ReadProblem::Document);
        add("html", "<!DOCTYPE html>\ncrane\n", ReadProblem::Document);
        add("png", "\x89PNG\r\n\x1A\n" + zeros, ReadProblem::Image);
        add("jpeg", "\xFF\xD8\xFF\xE0" + zeros, ReadProblem::Image);
        add("zip", "PK\3\4" + zeros + "words.txt", ReadProblem::Binary);
        add("program", "\177ELF" + zeros + "\ncrane\n", ReadProblem::Binary);
    }
    void refusesBytes()
    {
        QFETCH(QByteArray, bytes);
        QTEST(outline(readBytes(bytes)), "message");
    }

    void acceptsWhatIsJustInside()
    {
        QCOMPARE(outline(readBytes("crane\n" + QByteArray(maxUnbrokenBytes, '7'))), "crane");
        QCOMPARE(outline(readBytes(QByteArray(maxJsonDepth, '[') + "'ox'" + QByteArray(maxJsonDepth, ']'))), "ox");
        QCOMPARE(outline(readBytes(QByteArray("crane,slate,").repeated(10'000))), "crane|slate");
        QCOMPARE(outline(readBytes("BMW\nMM\n")), "bmw|mm");
        QCOMPARE(outline(readBytes("ox,a " + QByteArray(2000, 'b'))), "ox=a " + QString(maxMeaning - 2, 'b') + "…");
    }

    void refusesPaths()
    {
        const QTemporaryDir folder;
        QCOMPARE(outline(readPath(folder.path())), describe(ReadProblem::Folder));
        QCOMPARE(outline(readPath(folder.filePath("gone"))), describe(ReadProblem::Missing));
        QFile large(folder.filePath("large"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(maxListBytes + 1));
        large.close();
        QCOMPARE(outline(readPath(large.fileName())), describe(ReadProblem::TooLarge));
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(QFile::encodeName(folder.filePath("pipe")).constData(), 0600), 0);
        QCOMPARE(outline(readPath(folder.filePath("pipe"))), describe(ReadProblem::NotAFile));
        QCOMPARE(outline(readPath("/dev/null")), describe(ReadProblem::NotAFile));
#endif
    }

    void tellsProgressAndStops()
    {
        for (const char *text : {"crane\nslate", R"(["crane"])"}) {
            Progress progress;
            QVERIFY(std::holds_alternative<WordList>(readList(text, {}, progress)));
            QCOMPARE(progress.percent.load(), 100);
            progress.cancelled = true;
            QCOMPARE(outline(readList(text, {}, progress)), describe(ReadProblem::Cancelled));
        }
    }
};

WORDLE_SUITE(RefusalsTest)
#include "refusals_test.moc"
