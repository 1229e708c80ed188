#include "support/suite.h"
#include "wordlist/reading.h"
#include "wordlist/zipping.h"

#include <QtEndian>

using namespace wordle;
using namespace wordle::test;

class WorkbookTest : public QObject
{
    Q_OBJECT
private slots:
    /// LibreOffice 7.4 saved these. They have an empty sheet, merged cells, a comment, bold letters and formulas.
    void readsSavedWorkbooks()
    {
        for (const QString &path : {samplePath("term.xlsx"), samplePath("term.ods")}) {
            const ReadResult result = readPath(path);
            QCOMPARE(outline(result), "garden=a place for plants|true=\"not\" false & real|window=glass, in a wall");
            const auto &list = std::get<WordList>(result);
            QCOMPARE(list.report.sheets, (QStringList{"Empty", "Week 1", "Español"}));
            QCOMPARE(list.report.firstSkipped.last().line, 1007);
            QVERIFY(list.isDoubtful());

            const ReadResult spanish = readPath(path, {.sheet = 2});
            QCOMPARE(outline(spanish), "sueño|canción");
            QVERIFY(!std::get<WordList>(spanish).isDoubtful());
            QCOMPARE(outline(readPath(path, {.sheet = 0})), describe(ReadProblem::Empty));
            QCOMPARE(outline(readPath(path, {.sheet = 3})), describe(ReadProblem::NoSuchSheet));
        }
        QCOMPARE(outline(readPath(samplePath("term.xls"))), describe(ReadProblem::Workbook));
    }

    /// LibreOffice 7.4 saved these too. The first sheet and a row are hidden, and a formula fails.
    void leavesOutWhatIsHidden()
    {
        for (const QString &path : {samplePath("hidden.xlsx"), samplePath("hidden.ods")}) {
            const ReadResult result = readPath(path);
            QCOMPARE(outline(result), "crane=a bird|slate|audio=a sound");
            QVERIFY(!std::get<WordList>(result).isDoubtful());
            QCOMPARE(std::get<WordList>(result).report.skipped.value(SkipReason::Hidden), 1);
            QVERIFY(outline(readPath(path, {.broughtBack = {"otter"}})).contains("otter=a swimmer"));
            QCOMPARE(outline(readPath(path, {.sheet = 0})), "easy|hard");
        }
    }

    void readsWhatOtherProgramsWrite()
    {
        const QByteArray rows = "<row><c t='inlineStr'><is><t>crane</t></is></c><c t='s'><v>0</v></c></row>"
                                "<x:row><x:c t='s'><x:v>1</x:v></x:c><x:c t='s'/></x:row>";
        const QByteArray texts =
            "<si><t>a_x000D_\nbird</t></si><si><r><t>sl</t></r><r><t>ate</t></r><rPh><t>no</t></rPh></si>";
        QCOMPARE(outline(readBytes(xlsxOf(rows, texts))), "crane=a bird|slate");
    }

    void aWorkbookIsNeverText()
    {
        const QByteArray bytes = xlsxOf("<row><c><v>crane</v></c></row>");
        QCOMPARE(outline(readBytes(bytes, {"UTF-16LE"})), "crane");
    }

    void passesOverACoverSheet()
    {
        const auto sheet = [](const QByteArray &text) -> QByteArray {
            return "<table>" + QByteArray("<table-row><table-cell>" + text + "</table-cell></table-row>").repeated(2) +
                   "</table>";
        };
        QCOMPARE(outline(readBytes(odsOf(sheet("Words for this term") + sheet("crane")))), "crane");
    }

    void emptyRowsAndCellsCostNothing()
    {
        const QByteArray empty = "<table-row number-rows-repeated='2000000000'><table-cell "
                                 "number-columns-repeated='2000000000'/></table-row>";
        QCOMPARE(outline(readBytes(odsOf("<table><table-row><table-cell><p>crane</p></table-cell></table-row>" +
                                         empty.repeated(1000) + "</table>"))),
                 "crane");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *name, const QByteArray &bytes, ReadProblem problem) {
            QTest::newRow(name) << bytes << describe(problem);
        };
        const QByteArray word = "<c t='s'><v>0</v></c>";
        const QByteArray half = QByteArray("<a/>" + QByteArray(1020, ' ')).repeated(maxWorkbookBytes / 2048 + 1);
        add("two parts that are too large together", xlsxOf(half, half), ReadProblem::TooLarge);
        add("one long text in every cell",
            xlsxOf(("<row>" + word.repeated(200) + "</row>").repeated(100), "<si>" + QByteArray(1000, 'a') + "</si>"),
            ReadProblem::TooLarge);
        add("a word far down", xlsxOf("<row r='2000000000'>" + word + "</row>", "<si>crane</si>"),
            ReadProblem::TooLarge);
        add("too many tags", odsOf(QByteArray("<a/>").repeated(maxWorkbookNodes / 2)), ReadProblem::TooLarge);
        add("too many sheets", odsOf(QByteArray("<table/>").repeated(maxSheets + 1)), ReadProblem::TooLarge);
        add("deep", odsOf(QByteArray("<a>").repeated(100) + QByteArray("</a>").repeated(100)), ReadProblem::Workbook);
        add("a huge tag", odsOf("<a b='" + QByteArray(200'000, 'c') + "'/>"), ReadProblem::Workbook);
        add("entities",
            zipped({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                    {"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}}),
            ReadProblem::Workbook);
        add("cut short", xlsxOf("<row>" + word + "</row>", "<si>crane</si>").chopped(30), ReadProblem::Workbook);
        add("a changed letter",
            xlsxOf("<row>" + word + "</row>", "<si>crane</si>", ZIP_CM_STORE).replace("crane", "crank"),
            ReadProblem::Workbook);

        const QByteArray spaces(100'000, ' ');
        const auto sizeField = [](quint32 size) {
            return QByteArray(reinterpret_cast<const char *>(&(size = qToLittleEndian(size))), 4);
        };
        add("larger than it says", xlsxOf(spaces).replace(sizeField(spaces.size() + 23), sizeField(100)),
            ReadProblem::Workbook);
    }
    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QTEST(outline(readBytes(bytes)), "message");
    }
};

WORDLE_SUITE(WorkbookTest)
#include "workbook_test.moc"
