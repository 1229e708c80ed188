#include "wordlist/cells.h"
#include "wordlist/columns.h"
#include "wordlist/lines.h"

#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

using LineStyle = LineFormat::Style;

constexpr qsizetype rowsInSample = 200;
constexpr qsizetype charactersInSample = 1024 * 1024;

QList<Row> sampleLines(QStringView text, LineFormat format)
{
    return sampleRows([&](const RowSink &sink) { splitLines(text.left(charactersInSample), format, sink); });
}

qsizetype wordsInColumn(const QList<Row> &rows, int column)
{
    return std::ranges::count_if(rows, [column](const Row &row) { return holdsWord(row.cell(column)); });
}

/// The words in the best column. A first column counts for more, as "crane,a bird; heron" is cut at its comma.
qsizetype meritOf(const QList<Row> &rows)
{
    qsizetype width = 0;
    for (const Row &row : rows)
        width = std::max(width, row.cells.size());
    qsizetype merit = 0;
    for (int column = 0; column < width; ++column)
        merit = std::max(merit, wordsInColumn(rows, column) * (column == 0 ? 5 : 4));
    return merit;
}

/// Without what a sentence puts around a list. One word before a colon stays, as its meaning may be what follows.
QList<Row> bareItems(QList<Row> rows)
{
    for (Row &row : rows) {
        const qsizetype end = endOfLeadIn(row.cells.first());
        const QString leadIn = row.cells.first().left(std::max<qsizetype>(end, 0));
        if (holdsWord(leadIn) && labelOf(leadIn) == Label::None)
            continue;
        row.cells.first().remove(0, end + 1);
        row.cells.last() = bareLastItem(row.cells.last()).toString();
    }
    return rows;
}

/// A header marks a table, and so does a column such as "noun", "verb", "noun".
bool looksLikeTable(const QList<Row> &rows, qsizetype cells)
{
    QSet<QStringView> different;
    for (const Row &row : rows)
        for (const QString &cell : row.cells)
            different += trimmedCell(cell);
    return 5 * different.size() <= 4 * cells || !chooseColumns(rows, {}, {}).header.isEmpty();
}

/// Whether these are words side by side rather than a table: one line of them, or three columns or more.
bool flows(const QList<Row> &rows, QChar delimiter)
{
    QList<qsizetype> widths;
    qsizetype cells = 0;
    qsizetype words = 0;
    for (const Row &row : rows) {
        const auto width =
            std::ranges::count_if(row.cells, [](QStringView cell) { return !trimmedCell(cell).isEmpty(); });
        if (width < 2)
            continue;
        const auto isLabel = [](QStringView cell) { return labelOf(cell) != Label::None; };
        if (widths.isEmpty() && std::ranges::count_if(row.cells, isLabel) * (rows.size() > 1 ? 2 : 1) >= width)
            return false;                                       // A header.
        widths += delimiter == u' ' ? width : row.cells.size(); // A spreadsheet pads its rows to one width.
        cells += width;
        words += std::ranges::count_if(row.cells, holdsWord);
    }
    const qsizetype lone = rows.size() - widths.size();
    if (widths.isEmpty() || 2 * lone > cells)
        return false;
    const auto [narrowest, widest] = std::ranges::minmax(widths);
    if (delimiter == u' ') // Neither a sentence nor "ice cream" among single words is a list.
        return words >= cells - cells / 50 &&
               (widths.size() > 2 * lone || (widths.size() >= lone && 2 * cells > 5 * widths.size()));
    if (widths.size() == 1)
        return 3 * words >= 2 * cells && (lone == 0 || widest >= 3);
    if (widest < 3 || 10 * words < 9 * cells)
        return false;
    return widest >= 5 || narrowest < widest || lone > 0 || !looksLikeTable(rows, cells);
}

/// Whether most of the lines have several numbered words.
bool isNumberedAcross(const QList<Row> &items)
{
    QSet<int> lines;
    for (const Row &item : items)
        lines += item.line;
    return items.size() > lines.size() && 3 * items.size() >= 4 * lines.size() &&
           3 * wordsInColumn(items, 0) >= 2 * items.size();
}

bool isHunspell(const QList<Row> &lines)
{
    const auto hasFlags = [](const Row &row) { return row.cell(0).contains(u'/'); };
    return !lines.isEmpty() && lines.first().line == 1 && holdsNumber(lines.first().cell(0)) &&
           std::ranges::any_of(lines, hasFlags);
}

} // namespace

QList<Row> sampleRows(const std::function<void(const RowSink &)> &split)
{
    QList<Row> rows;
    qsizetype cells = 0;
    split([&](const Row &row) {
        if (row.kind == Row::Kind::Entry) {
            rows += row;
            cells += row.cells.size();
        }
        return rows.size() < rowsInSample && cells < 20 * rowsInSample;
    });
    return rows;
}

LineFormat guessLineFormat(QStringView text, bool mayFlow)
{
    const QList<Row> lines = sampleLines(text, {});
    if (isHunspell(lines))
        return {LineStyle::Hunspell};
    const qsizetype plainMerit = meritOf(lines);
    if (plainMerit == 5 * lines.size())
        return {};
    if (mayFlow && isNumberedAcross(sampleLines(text, {LineStyle::Numbered})))
        return {LineStyle::Numbered};

    LineFormat best;
    qsizetype bestMerit = plainMerit;
    for (const QChar delimiter : QStringView(u"\t;,|")) {
        const QList<Row> rows = sampleLines(text, {LineStyle::Delimited, delimiter});
        if (mayFlow && flows(bareItems(rows), delimiter))
            return {LineStyle::Flowing, delimiter};
        // One line with a comma, such as a title, does not make a table of a plain list.
        const auto split = std::ranges::count_if(rows, [](const Row &row) { return row.cells.size() > 1; });
        if (const qsizetype merit = meritOf(rows); merit > bestMerit && (split >= 2 || 2 * split >= rows.size())) {
            best = {LineStyle::Delimited, delimiter};
            bestMerit = merit;
        }
    }
    // These have to explain a good part of the lines, as they would find a word in the title "Week 3" too.
    for (const LineStyle style : {LineStyle::Counted, LineStyle::Glossed}) {
        const qsizetype merit = 5 * wordsInColumn(sampleLines(text, {style}), 0);
        if (merit > bestMerit && 3 * (merit - plainMerit) > 5 * lines.size()) {
            best = {style};
            bestMerit = merit;
        }
    }
    if (best.style == LineStyle::Plain && mayFlow && flows(sampleLines(text, {LineStyle::Delimited, u' '}), u' '))
        return {LineStyle::Flowing, u' '};
    return best;
}

} // namespace wordle
