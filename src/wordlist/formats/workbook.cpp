#include "wordlist/cells.h"
#include "wordlist/formats/zipped_xml.h"
#include "wordlist/steps.h"

#include <QRegularExpression>

#include <algorithm>

// A sheet is written out as tab-separated text, so that it is read just as if it had been saved that way.

namespace wordle {
namespace {

constexpr qint64 maxSheetText = maxWorkbookBytes / 4; ///< Characters, in all sheets together.

/// The text in the element that has just begun, without comments, formulas or guides to pronunciation.
QString textInside(ZippedXml &xml)
{
    QString text;
    for (const int depth = xml.depth; xml.next() && xml.depth >= depth;) {
        if (xml.begins({u"annotation", u"f", u"rPh"}))
            for (const int skipped = xml.depth; xml.depth >= skipped;)
                xml.next();
        else if (text.size() <= maxMeaning)
            text += xml.begins({u"p", u"s", u"tab", u"line-break"}) ? u" " : xml.text().left(2 * maxMeaning);
    }
    static const QRegularExpression escapedControl("_x00[01][0-9A-F]_");
    return (text.contains(u'_') ? text.replace(escapedControl, " ") : text).simplified();
}

/// The two formats differ little: .xlsx names the address of a row or cell, and .ods says how often it is repeated.
struct Workbook {
    QStringList names;
    QStringList sheets;
    QStringList sharedTexts;
    qint64 written = 0;

    /// Reads the sheet that has just begun. Empty rows and cells cost nothing unless text follows them.
    void readSheet(const QString &name, ZippedXml &xml)
    {
        names += meaningIn(name);
        QString &sheet = sheets.emplace_back();
        const auto repeats = [&xml](QStringView what) { return std::max(1, xml.attribute(what).toInt()); };
        qint64 row = 0;
        qint64 column = 0;
        qint64 nextRow = 0;
        qint64 lastRow = 0; // Of the last text that was written.
        qint64 lastColumn = 0;
        for (const int depth = xml.depth; xml.next() && xml.depth >= depth;) {
            if (xml.begins({u"row", u"table-row"})) {
                row = std::max(nextRow, xml.attribute(u"r").toInt() - qint64(1));
                nextRow = row + repeats(u"number-rows-repeated");
                column = 0;
            } else if (xml.begins({u"c", u"table-cell", u"covered-table-cell"})) {
                column = std::max(column, columnIn(xml.attribute(u"r")));
                const qint64 end = column + repeats(u"number-columns-repeated");
                const QString text = cellText(xml);
                for (; !text.isEmpty() && column < std::min<qint64>(end, maxListColumns); ++column) {
                    const qint64 tabs = std::max<qint64>(0, column - (row > lastRow ? 0 : lastColumn));
                    written += row - lastRow + tabs + text.size();
                    if (written > maxSheetText)
                        throw ReadProblem::TooLarge; // A short file can repeat a long text, or skip rows, without end.
                    sheet += QString(row - lastRow, u'\n') + QString(tabs, u'\t') + text;
                    lastRow = row;
                    lastColumn = column;
                }
                column = end;
            }
        }
        if (sheets.size() > maxSheets)
            throw ReadProblem::TooLarge;
    }

    /// From 0: "AB12" is in column 27.
    static qint64 columnIn(const QString &address)
    {
        qint64 number = 0;
        for (const QChar letter : address.left(3))
            number = letter.isUpper() ? 26 * number + letter.unicode() - 'A' + 1 : number;
        return number - 1;
    }

    QString cellText(ZippedXml &xml) const
    {
        const QString type = xml.attribute(u"t");
        QString text = textInside(xml);
        if (type == u"s" && !text.isEmpty())
            text = sharedTexts.value(text.toInt());
        else if (type == u"b") // A spreadsheet turns the words "true" and "false" into values.
            text = text == u"1" ? "TRUE" : "FALSE";
        return text.startsWith(u'"') ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    void readXlsx(Zip &zip)
    {
        QMap<QString, QString> parts;
        for (ZippedXml xml(zip, "xl/_rels/workbook.xml.rels"); xml.next();) {
            const QString target = xml.attribute(u"Target");
            const QString path = target.startsWith(u'/') ? target.sliced(1) : "xl/" + target;
            if (xml.attribute(u"Type").endsWith(u"/worksheet"))
                parts[xml.attribute(u"Id")] = path;
            if (xml.attribute(u"Type").endsWith(u"/sharedStrings"))
                for (ZippedXml texts(zip, path); texts.next();)
                    if (texts.begins({u"si"}))
                        sharedTexts += textInside(texts);
        }
        for (ZippedXml xml(zip, "xl/workbook.xml"); xml.next();) {
            if (xml.begins({u"sheet"}) && parts.contains(xml.attribute(u"id"))) {
                ZippedXml sheet(zip, parts[xml.attribute(u"id")]);
                readSheet(xml.attribute(u"name"), sheet);
            }
        }
    }
};

} // namespace

Table readWorkbook(const QByteArray &bytes, ReadOptions options, ReadReport &report)
{
    Zip zip(bytes);
    Workbook book;
    if (bytes.contains("xl/workbook.xml"))
        book.readXlsx(zip);
    else
        for (ZippedXml xml(zip, "content.xml"); xml.next();)
            if (xml.begins({u"table"}))
                book.readSheet(xml.attribute(u"name"), xml);

    // A cover sheet has text, but hardly any cells that are words.
    const auto hasWords = [](const QString &sheet) {
        constexpr qsizetype sampleSize = 1000;
        return std::ranges::count_if(sheet.left(sampleSize).split(QRegularExpression("[\\t\\n]+")), holdsEntry) > 1;
    };
    auto first = std::ranges::find_if(book.sheets, hasWords);
    first = first != book.sheets.end() ? first : std::ranges::find_if(book.sheets, isFilled);
    report.sheets = book.names;
    report.used.sheet = options.sheet.value_or(first != book.sheets.end() ? first - book.sheets.begin() : 0);
    report.isLayoutAssumed = !options.sheet && std::ranges::count_if(book.sheets, isFilled) > 1;
    report.used.encoding = "UTF-8";
    const QString text = book.sheets.value(*report.used.sheet);
    if (text.contains(u'\t') && options.separator.isEmpty())
        options.separator = "tab";
    return readLines(text, true, options, report);
}

} // namespace wordle
