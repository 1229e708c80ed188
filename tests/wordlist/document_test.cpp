#include "support/suite.h"
#include "wordlist/reading.h"
#include "wordlist/zipping.h"

using namespace wordle;
using namespace wordle::test;

class DocumentTest : public QObject
{
    Q_OBJECT
private slots:
    /// LibreOffice 7.4 saved these. They have a title, a comment, a footnote, a deleted word and bold letters.
    void readsSavedDocuments_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"paragraphs.docx", "paragraphs.odt", "table.docx", "table.odt"})
            QTest::newRow(name) << samplePath(name);
    }
    void readsSavedDocuments()
    {
        QFETCH(QString, path);
        const ReadResult result = readPath(path);
        QCOMPARE(outline(result), "otter=a river animal|badger=a striped digger|heron=a tall, grey bird");
        QVERIFY(!std::get<WordList>(result).isDoubtful());
    }

    void asksWhereParagraphsHoldWordsToo()
    {
        const auto cell = [](const QByteArray &text) -> QByteArray { return "<tc><p><t>" + text + "</t></p></tc>"; };
        const QByteArray bytes =
            docxOf("<tbl><tr>" + cell("Name") + cell("Date") + "</tr></tbl>" +
                   "<p><t>crane</t><br/><t>slate</t></p> <p> <t>audio</t><instrText>PAGE</instrText></p>");
        QVERIFY(std::get<WordList>(readBytes(bytes)).report.assumed.contains(Assumption::Sheet));
        QCOMPARE(outline(readBytes(bytes, {.sheet = 1})), "crane|slate|audio");
    }

    void keepsToTheLimitsOfWorkbooks()
    {
        for (const auto fileOf : {docxOf, odtOf}) {
            const auto read = [&](const QByteArray &body) { return outline(readBytes(fileOf(body, ZIP_CM_DEFLATE))); };
            QCOMPARE(read(QByteArray("<a/>").repeated(maxWorkbookNodes / 2)), describe(ReadProblem::TooLarge));
            QCOMPARE(read(("<p><t>" + QByteArray(1000, 'a') + "</t></p>").repeated(20'000)),
                     describe(ReadProblem::TooLarge));
            QCOMPARE(read(QByteArray("<a>").repeated(100) + QByteArray("</a>").repeated(100)),
                     describe(ReadProblem::Document));
            QCOMPARE(read("<p>"), describe(ReadProblem::Document));
            QCOMPARE(read(""), describe(ReadProblem::Empty));
        }
    }
};

WORDLE_SUITE(DocumentTest)
#include "document_test.moc"
