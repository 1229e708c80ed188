#include "wordlist/cells.h"
#include "wordlist/labels.h"
#include "wordlist/steps.h"

#include <algorithm>

// Where a table's entries start. A row that could be an entry is one, unless there is good evidence against it.

namespace wordle {
namespace {

bool hasTextAboveNumbers(const Row &row, const QList<Row> &below)
{
    for (int column = 0; column < row.cells.size(); ++column)
        if (holdsText(row.cell(column)) && countCells(below, column, holdsNumber) > 0 &&
            countCells(below, column, holdsText) == 0)
            return true;
    return false;
}

/// "word,meaning" is a header, but "word,a unit of language" and "answer,Antwort" are entries.
HeaderIs judgeLabels(const QStringList &cells)
{
    QList<Label> labels;
    for (const QString &cell : cells)
        labels += labelOf(cell);
    const auto known = labels.size() - labels.count(Label::None);
    if (known == 0)
        return HeaderIs::Absent;
    const bool namesWords = labels.contains(Label::Word);
    const bool isEveryday = std::ranges::any_of(cells, isEverydayLabel);

    // Two names for one thing may be a word and its translation: "word,palabra", "hint,Hinweis".
    if (labels.size() == 2 && labels[0] == labels[1] && labels[0] != Label::Language && labels[0] != Label::Note)
        return namesWords && !isEveryday ? HeaderIs::Likely : HeaderIs::Possible;
    if (known >= 2 && (namesWords || known >= majority.of(cells.size())))
        return HeaderIs::Sure;

    const auto isOneWord = [](const QString &cell) { return !cell.contains(u' '); };
    const bool namesColumn = labels.indexOf(Label::Meaning) > 0 ||
                             (namesWords && (cells.size() == 1 || std::ranges::all_of(cells, isOneWord)));
    if (!namesColumn || isEveryday)
        return HeaderIs::Possible;
    return cells.size() == 2 ? HeaderIs::Likely : HeaderIs::Sure;
}

} // namespace

bool hasCapitalsOfHeader(const Row &row, const QList<Row> &below)
{
    constexpr qsizetype minRowsBelow = 2;
    const QStringList cells = filledCells(row.cells);
    if (cells.size() < 2 || !std::ranges::all_of(cells, startsWithCapital))
        return false;
    for (int column = 0; column < row.cells.size(); ++column)
        if (isFilled(row.cell(column)) && countCells(below, column, holdsText) >= minRowsBelow &&
            countCells(below, column, startsWithCapital) < majority.of(below.size()))
            return true;
    return false;
}

HeaderIs judgeHeader(const Row &row, const QList<Row> &below)
{
    const QStringList cells = filledCells(row.cells);
    if (std::ranges::any_of(cells, holdsNumber) || (cells.size() == 1 && below.isEmpty()))
        return HeaderIs::Absent;
    const HeaderIs byLabels = judgeLabels(cells);
    if (hasTextAboveNumbers(row, below))
        return byLabels == HeaderIs::Absent ? HeaderIs::Likely : HeaderIs::Sure;
    return byLabels == HeaderIs::Absent && hasCapitalsOfHeader(row, below) ? HeaderIs::Possible : byLabels;
}

/// A title is a row of one cell above a header or a blank line.
qsizetype firstRowAfterTitle(const QList<Row> &rows)
{
    const auto filled = [&](qsizetype at) { return filledCells(rows[at].cells).size(); };
    const auto followsGap = [&](qsizetype at) { return at > 0 && rows[at].line > rows[at - 1].line + 1; };
    const auto namesWordsOrMeanings = [](QStringView cell) {
        return labelOf(cell) == Label::Word || labelOf(cell) == Label::Meaning;
    };
    constexpr qsizetype maxRowsAboveHeader = 12;
    constexpr qsizetype maxRowsAboveGap = 2;
    qsizetype firstWide = -1;
    for (qsizetype at = 0; at < rows.size() && at < maxRowsAboveHeader; ++at) {
        if (filled(at) < 2)
            continue;
        firstWide = firstWide < 0 ? at : firstWide;
        // Notes above a header may have several cells: "Class:,4B".
        const bool mayStart = at == firstWide || ((followsGap(at) || filled(at - 1) < filled(at)) &&
                                                  std::ranges::any_of(rows[at].cells, namesWordsOrMeanings));
        if (mayStart && judgeHeader(rows[at], rows.mid(at + 1)) >= HeaderIs::Likely)
            return at;
    }
    const bool gapsAreRare = firstWide + 1 < rows.size() && !followsGap(firstWide + 1);
    return followsGap(firstWide) && gapsAreRare && firstWide <= maxRowsAboveGap ? firstWide : 0;
}

} // namespace wordle
