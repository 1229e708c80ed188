#include "wordlist/formats/office.h"

namespace wordle {
namespace {

/// The two formats differ little. A document becomes two sheets: its tables, if it has any, and its paragraphs.
struct DocumentReader {
    ZippedXml &xml;
    bool isDocx; ///< Then text is only what stands in a "t" tag: the rest is a field's code, or layout.
    QString tables;
    QString paragraphs;

    /// The text of the paragraph or cell that has just begun.
    QString readText()
    {
        QString text;
        bool isInText = !isDocx;
        for (const int depth = xml.depth; xml.nextInside(depth);) {
            if (isAside(xml))
                xml.skipElement();
            else if (xml.begins({u"tab"}))
                text += u'\t';
            else if (xml.begins({u"p", u"h", u"br", u"cr", u"line-break"}))
                text += u'\n';
            else if (xml.begins({u"s"}))
                text += u' ';
            else if (xml.begins({u"noBreakHyphen"}))
                text += u'-';
            else if (isInText)
                text += xml.text();
            if (isDocx && xml.text().isEmpty())
                isInText = xml.begins({u"t"});
            checkSize(text);
        }
        return text;
    }

    void readTable()
    {
        for (const int depth = xml.depth; xml.nextInside(depth);) {
            if (isAside(xml))
                xml.skipElement();
            else if (xml.begins({u"tr", u"table-row"}))
                readRow();
        }
        tables += u'\n';
    }

    void readRow()
    {
        QStringList cells;
        for (const int depth = xml.depth; xml.nextInside(depth);) {
            if (!xml.begins({u"tc", u"table-cell", u"covered-table-cell"}))
                continue;
            const QString text = readText();
            if (cells.size() < maxListColumns)
                cells += text;
        }
        // A table of one column is only a box around its paragraphs.
        if (cells.size() == 1) {
            tables += cells.first().trimmed() + u'\n';
        } else {
            for (QString &cell : cells)
                cell = asCell(cell.simplified());
            tables += cells.join(u'\t') + u'\n';
        }
        checkSize({});
    }

    void checkSize(const QString &pending) const
    {
        if (tables.size() + paragraphs.size() + pending.size() > maxSheetText)
            throw ReadProblem::TooLarge;
    }

    QList<Sheet> read()
    {
        for (const int depth = xml.depth; xml.nextInside(depth);) {
            if (isAside(xml))
                xml.skipElement();
            else if (xml.begins({u"tbl", u"table"}))
                readTable();
            else if (xml.begins({u"p", u"h"}))
                paragraphs += readText() + u'\n';
        }
        const Sheet text{WordList::tr("Paragraphs"), paragraphs};
        return tables.isEmpty() ? QList{text} : QList{Sheet{WordList::tr("Tables"), tables}, text};
    }
};

} // namespace

QList<Sheet> readDocx(ZippedXml &document)
{
    return DocumentReader{document, true}.read();
}

QList<Sheet> readOdt(ZippedXml &text)
{
    return DocumentReader{text, false}.read();
}

} // namespace wordle
