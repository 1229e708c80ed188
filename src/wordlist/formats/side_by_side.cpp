#include "wordlist/cells.h"
#include "wordlist/formats/separators.h"
#include "wordlist/labels.h"
#include "wordlist/steps.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

/// What the rows of several cells hold.
struct CellCounts {
    QList<qsizetype> widths; ///< Of each such row.
    qsizetype cells = 0;
    qsizetype distinctCells = 0;
    qsizetype words = 0;      ///< Cells that are one word.
    qsizetype singleRows = 0; ///< The other rows, which have one cell.
    bool hasHeader = false;
};

CellCounts countRowsOfSeveralCells(const QList<Row> &rows, QChar delimiter)
{
    const auto isLabel = [](QStringView cell) { return labelOf(cell) != Label::None; };
    // "to run, to walk" is two entries, but "crane, a bird" is one.
    const auto isWord = rows.size() == 1 && holdsAnnotatedWord(rows[0].cell(0)) ? holdsEntry : holdsWord;
    // A lone row is a header only if every cell is a label. Above other rows, half of them are enough.
    const Share minLabels{1, rows.size() == 1 ? 1 : 2};
    CellCounts counts;
    QSet<QString> distinct;
    for (const Row &row : rows) {
        if (!row.hasSeveralCells())
            continue;
        QStringList items = row.cells;
        const QString leadIn = stripSentence(items);
        // One word before a colon stays, as its meaning may be what follows.
        if (delimiter == u' ' || (holdsWord(leadIn) && !isLabel(leadIn)))
            items = row.cells;
        items = filledCells(items);
        if (items.size() < 2)
            continue;
        if (counts.widths.isEmpty() && std::ranges::count_if(items, isLabel) >= minLabels.of(items.size()))
            return {.hasHeader = true};
        // Empty cells count, since a spreadsheet pads its rows to one width.
        counts.widths += delimiter == u' ' ? items.size() : row.cells.size();
        counts.cells += items.size();
        counts.words += std::ranges::count_if(items, isWord);
        distinct.unite({items.begin(), items.end()});
    }
    counts.distinctCells = distinct.size();
    counts.singleRows = rows.size() - counts.widths.size();
    return counts;
}

/// Neither a sentence nor "ice cream" among single words is a list of words with spaces between them.
bool isSpacedList(const CellCounts &counts)
{
    constexpr Share minWords{49, 50};
    constexpr double longPhrase = 2.5; // Words on a line, on average.
    const qsizetype rows = counts.widths.size();
    const bool hasFewSingleRows = counts.singleRows < majority.of(rows);
    const bool hasLongRows = rows >= counts.singleRows && counts.cells > longPhrase * rows;
    return counts.words >= minWords.of(counts.cells) && (hasFewSingleRows || hasLongRows);
}

} // namespace

QString stripSentence(QStringList &cells)
{
    static const QRegularExpression aroundLastItem(R"(^\h*(?:and|or|&) |(?<=\H)\.\h*$)");
    const qsizetype colon = cells.first().contains(u"://") ? -1 : cells.first().lastIndexOf(u':');
    QString leadIn = cells.first().left(std::max<qsizetype>(colon, 0));
    cells.first().remove(0, colon + 1);
    cells.last().remove(aroundLastItem);
    return leadIn;
}

Table oneRowPerCell(const Table &table, bool isSentence)
{
    const auto forEachRow = [=](const RowSink &sink) {
        table.forEachRow([&](Row row) {
            const QString leadIn = isSentence && !row.skipped ? stripSentence(row.cells) : QString();
            if (!leadIn.isEmpty() && !sink({row.line, row.offset, {leadIn}, SkipReason::Heading}))
                return false;
            for (const QString &cell : std::as_const(row.cells)) {
                if (!isFilled(cell))
                    continue;
                if (!sink({row.line, row.offset, {cell}, row.skipped}))
                    return false;
                row.offset += cell.size();
            }
            return true;
        });
    };
    return {forEachRow, table.size};
}

bool isSideBySide(const QList<Row> &rows, QChar delimiter)
{
    constexpr qsizetype minWidth = 3; // Two columns are more likely a word and its translation.
    constexpr qsizetype tooWideForTable = 5;
    constexpr Share minWordsOnOneLine{2, 3};
    constexpr Share minWords{9, 10};
    constexpr Share maxDistinctInTable{4, 5};

    const CellCounts counts = countRowsOfSeveralCells(rows, delimiter);
    if (counts.hasHeader || counts.widths.isEmpty() || counts.singleRows > majority.of(counts.cells))
        return false;
    if (delimiter == u' ')
        return isSpacedList(counts);
    const auto [narrowest, widest] = std::ranges::minmax(counts.widths);
    if (counts.widths.size() == 1)
        return counts.words >= minWordsOnOneLine.of(counts.cells) && (counts.singleRows == 0 || widest >= minWidth);
    if (widest < minWidth || counts.words < minWords.of(counts.cells))
        return false;
    const bool isRagged = narrowest < widest || counts.singleRows > 0;
    if (isRagged || widest >= tooWideForTable)
        return true;
    // A header marks a table, and so does a column that repeats itself, such as "noun", "verb", "noun".
    return counts.distinctCells > maxDistinctInTable.of(counts.cells) && chooseColumns(rows, {}, {}).header.isEmpty() &&
           !hasCapitalsOfHeader(rows.first(), rows.mid(1));
}

} // namespace wordle
