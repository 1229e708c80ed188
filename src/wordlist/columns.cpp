#include "wordlist/columns.h"

#include "wordlist/cells.h"

#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

constexpr qsizetype mostTitleRows = 12;

QStringList filledCells(const Row &row)
{
    QStringList cells;
    for (const QString &cell : row.cells)
        if (const QStringView text = trimmedCell(cell); !text.isEmpty())
            cells += text.toString();
    return cells;
}

template <typename Test>
qsizetype countCells(const QList<Row> &rows, int column, Test test)
{
    return std::ranges::count_if(rows, [&](const Row &row) { return test(row.cell(column)); });
}

/// Different ones only, so that a column of "noun" and "verb" counts for little.
template <typename Test>
qsizetype countDifferent(const QList<Row> &rows, int column, Test test)
{
    QSet<QStringView> seen;
    for (const Row &row : rows)
        if (test(row.cell(column)))
            seen += trimmedCell(row.cell(column));
    return seen.size();
}

bool startsWithCapital(QStringView cell)
{
    return !trimmedCell(cell).isEmpty() && trimmedCell(cell).front().isUpper();
}

/// A name above numbers, or capitals above a column that has none.
bool standsOut(const Row &row, const QList<Row> &below)
{
    const QStringList cells = filledCells(row);
    const auto isShortTitle = [](const QString &cell) { return startsWithCapital(cell) && cell.count(u' ') < 3; };
    const bool isCapitalised = cells.size() > 1 && below.size() > 2 && std::ranges::all_of(cells, isShortTitle);
    for (int column = 0; column < row.cells.size(); ++column) {
        const auto numbers = countCells(below, column, holdsNumber);
        if (holdsText(row.cell(column)) && numbers > 0 && countCells(below, column, holdsText) == 0)
            return true;
        if (isCapitalised && startsWithCapital(row.cell(column)) && countCells(below, column, holdsText) > 2 &&
            countCells(below, column, startsWithCapital) == 0)
            return true;
    }
    return false;
}

/// "word,meaning" is a header, but "word,a unit of language" and "word,1520" are entries.
bool isHeader(const Row &row, const QList<Row> &below)
{
    const QStringList cells = filledCells(row);
    if (std::ranges::any_of(cells, holdsNumber))
        return false;
    QList<Label> labels;
    for (const QString &cell : cells)
        labels += labelOf(cell);
    const bool namesWords = labels.contains(Label::Word);
    const auto known = labels.size() - labels.count(Label::None);
    const auto isOneName = [](const QString &cell) { return !cell.contains(u' '); };

    const bool isAllNames = cells.size() > 1 && std::ranges::all_of(cells, isOneName);
    const bool namesMeanings = labels.indexOf(Label::Meaning) > 0;
    return (known >= 2 && 2 * known >= cells.size()) ||
           (namesWords && ((cells.size() == 1 && !below.isEmpty()) || isAllNames)) || namesMeanings ||
           standsOut(row, below);
}

/// The place of the first row that is not a title: one that is alone on its line, above a header or a gap.
qsizetype firstOfTable(const QList<Row> &rows)
{
    const auto isWide = [](const Row &row) { return filledCells(row).size() > 1; };
    const QList<Row> top = rows.first(std::min(rows.size(), mostTitleRows));
    const qsizetype firstWide = std::ranges::find_if(top, isWide) - top.begin();
    if (firstWide == top.size())
        return 0;
    const auto followsGap = [&](qsizetype at) { return at > 0 && rows[at].line > rows[at - 1].line + 1; };
    // Notes above a header may have several cells: "Class:,4B".
    for (qsizetype at = firstWide; at < top.size(); ++at) {
        const bool mayStart =
            at == firstWide || followsGap(at) || filledCells(rows[at - 1]).size() < filledCells(rows[at]).size();
        const auto isLabel = [](QStringView cell) {
            return labelOf(cell) == Label::Word || labelOf(cell) == Label::Meaning;
        };
        if (mayStart && isWide(rows[at]) && (at == firstWide || std::ranges::any_of(rows[at].cells, isLabel)) &&
            isHeader(rows[at], rows.mid(at + 1)))
            return at;
    }
    const bool gapsAreRare = firstWide + 1 < rows.size() && !followsGap(firstWide + 1);
    return followsGap(firstWide) && gapsAreRare && firstWide <= 2 ? firstWide : 0;
}

/// The column with this label; or else the leftmost that has nearly as many different fitting cells as any.
template <typename Test>
int bestColumn(const QList<Row> &body, const QStringList &names, int width, Label label, int taken, Test fits)
{
    QList<qsizetype> counts;
    for (int column = 0; column < width; ++column) {
        counts += column == taken ? 0 : countDifferent(body, column, fits);
        if (counts.last() > 0 && labelOf(names.value(column)) == label)
            return column;
    }
    const qsizetype most = counts.isEmpty() ? 0 : std::ranges::max(counts);
    const auto isNearlyBest = [most](qsizetype count) { return 2 * count > most; };
    return most == 0 ? -1 : int(std::ranges::find_if(counts, isNearlyBest) - counts.begin());
}

} // namespace

Columns chooseColumns(const QList<Row> &sample, const QStringList &keys, const ReadOptions &options)
{
    Columns columns;
    if (sample.isEmpty())
        return columns;

    QList<Row> body = sample.mid(keys.isEmpty() ? firstOfTable(sample) : 0);
    const Row first = body.first();
    columns.bodyStart = first.offset;
    if (options.header.value_or(keys.isEmpty() && isHeader(first, body.mid(1)))) {
        columns.header = first.cells;
        columns.bodyStart = first.offset + 1;
        body.removeFirst();
    }

    qsizetype width = first.cells.size();
    qsizetype narrowest = width > 1 ? width : maxListColumns;
    for (const Row &row : body) {
        width = std::max(width, row.cells.size());
        if (row.cells.size() > 1 && columns.header.isEmpty())
            narrowest = std::min(narrowest, row.cells.size());
    }
    const QStringList &names = keys.isEmpty() ? columns.header : keys;
    columns.word =
        options.column.value_or(std::max(0, bestColumn(body, names, int(width), Label::Word, -1, holdsWord)));
    columns.meaning = bestColumn(body, names, int(width), Label::Meaning, columns.word, holdsText);
    columns.meaningIsLast = columns.meaning == narrowest - 1 && columns.word < columns.meaning;
    for (int column = 0; column < width; ++column) {
        const QString key = keys.value(column);
        columns.firstCells += meaningIn(key.isEmpty() ? first.cell(column) : QStringView(key));
    }
    return columns;
}

} // namespace wordle
