#include "wordlist/formats/office.h"

#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

QString mainPartOf(Zip &zip)
{
    for (const Relation &relation : relationsOf(zip, {}))
        if (relation.type == "officeDocument")
            return relation.path;
    return zip.has("xl/workbook.xml") ? "xl/workbook.xml" : "content.xml";
}

/// The main part's first tags say which of the four formats it is.
QList<Sheet> sheetsIn(const QByteArray &bytes, ReadReport &report)
{
    Zip zip(bytes);
    const QString path = mainPartOf(zip);
    QString style;
    QSet<QString> hiddenStyles; // An .ods file hides a sheet by its style.
    for (ZippedXml xml(zip, path); xml.next();) {
        if (xml.begins({u"style"}))
            style = xml.attribute(u"name");
        else if (xml.begins({u"table-properties"}) && xml.hasAttribute(u"display", {u"false"}))
            hiddenStyles += style;
        else if (xml.begins({u"workbook"}))
            return readXlsx(zip, path, xml);
        else if (xml.begins({u"spreadsheet"}))
            return readOds(xml, hiddenStyles);
        // Styles may have tags called "text" too, but they lie deeper.
        constexpr int depthOfOdtText = 3;
        report.isDocument = xml.begins({u"document"}) || (xml.begins({u"text"}) && xml.depth <= depthOfOdtText);
        if (report.isDocument)
            return xml.begins({u"text"}) ? readOdt(xml) : readDocx(xml);
    }
    throw ReadProblem::Document;
}

/// A cover sheet, or the title above a document's table, has text but hardly anything that is a word.
bool hasWords(const Sheet &sheet)
{
    static const QRegularExpression gap(R"([\t\n]+| [-–—=] )");
    constexpr qsizetype sampleSize = 1000;
    return !sheet.isHidden && std::ranges::count_if(sheet.text.left(sampleSize).split(gap), holdsEntry) > 1;
}

bool hasText(const Sheet &sheet)
{
    return !sheet.isHidden && isFilled(sheet.text);
}

/// Beside a document's tables, a title and a line of instructions are no second list.
bool mayHoldList(const Sheet &sheet, bool isDocument)
{
    static const QRegularExpression gap(R"([\t\n,;:–—=]| - )");
    constexpr qsizetype sampleSize = 10'000;
    return hasText(sheet) &&
           (!isDocument || std::ranges::count_if(sheet.text.left(sampleSize).split(gap), holdsEntry) > 2);
}

int likeliestSheet(const QList<Sheet> &sheets)
{
    for (const auto test : {hasWords, hasText})
        if (const auto found = std::ranges::find_if(sheets, test); found != sheets.end())
            return int(found - sheets.begin());
    return 0;
}

} // namespace

QList<Relation> relationsOf(Zip &zip, const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const QString part = folder + "_rels/" + path.sliced(folder.size()) + ".rels";
    if (!zip.has(part))
        return {};
    QList<Relation> relations;
    for (ZippedXml xml(zip, part); xml.next();) {
        const QString target = xml.attribute(u"Target");
        if (!target.isEmpty())
            relations += {xml.attribute(u"Id"), xml.attribute(u"Type").section(u'/', -1),
                          QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)};
    }
    return relations;
}

bool isAside(const ZippedXml &xml)
{
    return xml.begins({u"annotation", u"note", u"f", u"rPh", u"rt", u"ruby-text", u"del", u"moveFrom",
                       u"tracked-changes", u"pPr", u"frame", u"shapes", u"custom-shape", u"g", u"title", u"desc",
                       u"drawing", u"pict", u"AlternateContent"});
}

QString asCell(const QString &text)
{
    return text.startsWith(u'"') ? '"' + QString(text).replace("\"", "\"\"") + '"' : text;
}

Table readOfficeFile(const QByteArray &bytes, const ReadOptions &options, ReadReport &report)
{
    QList<Sheet> sheets;
    try {
        sheets = sheetsIn(bytes, report);
    } catch (const ReadProblem problem) {
        const bool isDocument = bytes.contains("word/document") || bytes.contains("opendocument.text");
        throw problem == ReadProblem::Workbook && isDocument ? ReadProblem::Document : problem;
    }
    const int chosen = options.sheet.value_or(likeliestSheet(sheets));
    for (int index = 0; index < sheets.size(); ++index) {
        report.sheets += sheets[index].name;
        if (!options.sheet && index != chosen && mayHoldList(sheets[index], report.isDocument))
            report.assumed.insert(Assumption::Sheet);
    }
    report.used.sheet = chosen;
    report.used.encoding = "UTF-8";

    const Sheet sheet = sheets.value(chosen);
    const bool isParagraphs = report.isDocument && chosen == sheets.size() - 1;
    report.hasOwnCells = !isParagraphs && sheet.text.contains(u'\t');
    ReadOptions asText = options;
    if (report.hasOwnCells && options.separator.isEmpty())
        asText.separator = "tab";
    const Table table = readLines(sheet.text, !isParagraphs, asText, report);
    return sheet.hiddenLines.isEmpty() ? table : editEntries(table, [hidden = sheet.hiddenLines](Row &row) {
        if (hidden.contains(row.line))
            row.skipped = SkipReason::Hidden;
    });
}

} // namespace wordle
