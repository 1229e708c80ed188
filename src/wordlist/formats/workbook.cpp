#include "wordlist/cells.h"
#include "wordlist/formats/office.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

/// The text in the element that has just begun, without comments, formulas or pictures.
QString textInside(ZippedXml &xml)
{
    QString text;
    for (const int depth = xml.depth; xml.nextInside(depth);) {
        if (isAside(xml))
            xml.skipElement();
        else if (text.size() <= maxMeaning)
            text += xml.begins({u"p", u"s", u"tab", u"line-break"}) ? u" " : xml.text().left(2 * maxMeaning);
    }
    static const QRegularExpression escapedControl("_x00[01][0-9A-F]_");
    return (text.contains(u'_') ? text.replace(escapedControl, " ") : text).simplified();
}

/// The two formats differ little: .xlsx names the address of a row or cell, and .ods says how often it is repeated.
struct Workbook {
    QList<Sheet> sheets;
    QStringList sharedTexts;
    qint64 written = 0;

    /// Reads the sheet that has just begun. Empty rows and cells cost nothing unless text follows them.
    void readSheet(const QString &name, bool isHidden, ZippedXml &xml)
    {
        Sheet &sheet = sheets.emplace_back(Sheet{.name = meaningIn(name), .isHidden = isHidden});
        const auto repeats = [&xml](QStringView what) { return std::max(1, xml.attribute(what).toInt()); };
        qint64 row = 0;
        qint64 column = 0;
        qint64 nextRow = 0;
        qint64 lastRow = 0; // Of the last text that was written.
        qint64 lastColumn = 0;
        for (const int depth = xml.depth; xml.nextInside(depth);) {
            if (isAside(xml)) {
                xml.skipElement();
            } else if (xml.begins({u"row", u"table-row"})) {
                row = std::max(nextRow, xml.attribute(u"r").toInt() - qint64(1));
                nextRow = row + repeats(u"number-rows-repeated");
                column = 0;
                if (xml.hasAttribute(u"hidden", {u"1", u"true"}) ||
                    xml.hasAttribute(u"visibility", {u"collapse", u"filter"}))
                    sheet.hiddenLines += int(std::min(row, maxSheetText)) + 1;
            } else if (xml.begins({u"c", u"table-cell", u"covered-table-cell"})) {
                column = std::max(column, columnIn(xml.attribute(u"r")));
                const qint64 end = column + repeats(u"number-columns-repeated");
                const QString text = cellText(xml);
                for (; !text.isEmpty() && column < std::min<qint64>(end, maxListColumns); ++column) {
                    const qint64 tabs = std::max<qint64>(0, column - (row > lastRow ? 0 : lastColumn));
                    written += row - lastRow + tabs + text.size();
                    if (written > maxSheetText)
                        throw ReadProblem::TooLarge; // A short file can repeat a long text, or skip rows, without end.
                    sheet.text += QString(row - lastRow, u'\n') + QString(tabs, u'\t') + text;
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
        const bool isError = type == u"e" || xml.hasAttribute(u"value-type", {u"error"});
        QString text = textInside(xml);
        if (isError)
            return {};
        if (type == u"s" && !text.isEmpty())
            text = sharedTexts.value(text.toInt());
        else if (type == u"b") // A spreadsheet turns the words "true" and "false" into values.
            text = text == u"1" ? "TRUE" : "FALSE";
        return asCell(text);
    }
};

} // namespace

QList<Sheet> readXlsx(Zip &zip, const QString &path, ZippedXml &workbook)
{
    Workbook book;
    QMap<QString, QString> parts;
    for (const Relation &relation : relationsOf(zip, path)) {
        if (relation.type == "worksheet")
            parts[relation.id] = relation.path;
        if (relation.type != "sharedStrings")
            continue;
        for (ZippedXml texts(zip, relation.path); texts.next();)
            if (texts.begins({u"si"}))
                book.sharedTexts += textInside(texts);
    }
    if (parts.isEmpty())
        throw ReadProblem::Workbook;
    while (workbook.next()) {
        if (workbook.begins({u"sheet"}) && parts.contains(workbook.attribute(u"id"))) {
            ZippedXml sheet(zip, parts[workbook.attribute(u"id")]);
            book.readSheet(workbook.attribute(u"name"), workbook.hasAttribute(u"state", {u"hidden", u"veryHidden"}),
                           sheet);
        }
    }
    return book.sheets;
}

QList<Sheet> readOds(ZippedXml &spreadsheet, const QSet<QString> &hiddenStyles)
{
    Workbook book;
    while (spreadsheet.next())
        if (spreadsheet.begins({u"table"}))
            book.readSheet(spreadsheet.attribute(u"name"), hiddenStyles.contains(spreadsheet.attribute(u"style-name")),
                           spreadsheet);
    return book.sheets;
}

} // namespace wordle
