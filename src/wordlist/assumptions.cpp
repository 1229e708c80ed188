#include "wordlist/cells.h"
#include "wordlist/labels.h"
#include "wordlist/steps.h"

#include <algorithm>

// A layout is sure in three cases: one word a line, a table whose header names its columns, and two columns of words
// and meanings with the separator on every line. Nothing here changes how a list is read.

namespace wordle {
namespace {

QString textOf(const Row &row)
{
    return shortened(filledCells(row.cells).join(", "));
}

bool isLone(const Row &row)
{
    return filledCells(row.cells).size() == 1;
}

bool isAllCapitals(QStringView cell)
{
    return startsWithCapital(cell) && cell.toString().isUpper();
}

/// A word that starts the list or follows a blank line, and has capitals as no other does; or a first word that a blank
/// line sets apart.
const Row *headingInPlainList(const QList<Row> &rows)
{
    constexpr qsizetype minOthers = 3;
    const auto startsBlock = [&](qsizetype at) { return at == 0 || rows[at].line > rows[at - 1].line + 1; };
    QList<Row> others;
    for (qsizetype at = 0; at < rows.size(); ++at)
        if (!startsBlock(at) && holdsEntry(rows[at].cell(0)))
            others += rows[at];
    if (others.size() < minOthers)
        return nullptr;
    const bool hasCapitals = countCells(others, 0, startsWithCapital) > 0;
    const bool hasAllCapitals = countCells(others, 0, isAllCapitals) > 0;
    for (qsizetype at = 0; at < rows.size(); ++at) {
        const QStringView cell = rows[at].cell(0);
        const bool standsOut = (startsWithCapital(cell) && !hasCapitals) || (isAllCapitals(cell) && !hasAllCapitals);
        const bool isTitle = at == 0 && (startsBlock(1) || (labelOf(cell) == Label::Word && !isEverydayLabel(cell)));
        if (startsBlock(at) && (standsOut || isTitle) && holdsEntry(cell))
            return &rows[at];
    }
    return nullptr;
}

/// A word with a capital on a row of its own, or the header of a second table.
const Row *headingInTable(const QList<Row> &rows, const Columns &columns)
{
    const bool areLoneRowsRare = std::ranges::count_if(rows, isLone) < majority.of(rows.size());
    const auto found = std::ranges::find_if(rows, [&](const Row &row) {
        const QStringView cell = row.cell(columns.word);
        if (!holdsEntry(cell) || row.cells == columns.header)
            return false;
        return isLone(row) ? areLoneRowsRare && startsWithCapital(cell)
                           : labelOf(cell) != Label::None && judgeHeader(row, {}) >= HeaderIs::Possible &&
                                 std::ranges::all_of(filledCells(row.cells), startsWithCapital);
    });
    return found == rows.end() ? nullptr : &*found;
}

/// Whether the words' and the meanings' columns are named so, or are the only ones and in that order.
bool areColumnsPlain(const QList<Row> &body, const QStringList &names, const Columns &columns,
                     const ReadOptions &options)
{
    QList<int> filled;
    for (int column = 0; column < widthOf(body); ++column)
        if (countCells(body, column, isFilled) > 0 && labelOf(names.value(column)) != Label::Detail)
            filled += column;
    if (filled == QList{columns.word} || (filled == QList{columns.word, columns.meaning}))
        return true;
    const auto isNamed = [&](int column, Label label) { return labelOf(names.value(column)) == label; };
    const auto isLanguage = [&](int column) { return isNamed(column, Label::Language); };
    const bool areWordsSure = options.column || isNamed(columns.word, Label::Word) ||
                              (!isNamed(columns.word, Label::None) && filled.startsWith(columns.word));
    filled.removeAll(columns.word);
    const bool areMeaningsSure = options.meaningColumn || isNamed(columns.meaning, Label::Meaning) ||
                                 (isLanguage(columns.meaning) && std::ranges::count_if(filled, isLanguage) == 1) ||
                                 (columns.meaning == noColumn && (options.column || !names.isEmpty()));
    return areWordsSure && areMeaningsSure;
}

/// "crane,slate" may be two words for the game, but "dog,perro" is a word and its translation.
bool mayBeTwoListsOfWords(const QList<Row> &body, const Columns &columns, const ReadReport &report)
{
    constexpr Share minWords{4, 5};
    QStringList words;
    for (const Row &row : body)
        if (holdsWord(row.cell(columns.meaning)))
            words += textIn(row.cell(columns.meaning));
    return report.used.separator != "dash" && words.size() >= minWords.of(body.size()) &&
           knowsMostOf(words, languageFor(report.used.language));
}

/// A title above a header is plain enough, but not one above entries, nor a row with a meaning.
void noteTitle(const QList<Row> &sample, const Columns &columns, ReadReport &report)
{
    for (const Row &row : sample) {
        const bool isAbove = row.offset < columns.bodyStart && row.cells != columns.header;
        if (isAbove && holdsEntry(row.cell(columns.word)) && (columns.header.isEmpty() || !isLone(row))) {
            report.assumed.insert(Assumption::Title);
            report.title = textOf(row);
            return;
        }
    }
}

} // namespace

void noteAssumptions(const QList<Row> &sample, const Table &table, const Columns &columns, const ReadOptions &options,
                     ReadReport &report)
{
    const auto assumeIf = [&report](bool isAssumed, Assumption assumption) {
        if (isAssumed)
            report.assumed.insert(assumption);
    };
    QList<Row> body = sample;
    body.removeIf([&](const Row &row) { return row.offset < columns.bodyStart; });
    const bool isTable = widthOf(body) > 1;
    const QStringList &names = table.keys.isEmpty() ? columns.header : table.keys;
    // A title such as "Week 3" is no word, so it is neither played nor in need of a separator.
    const bool hasTitle =
        isTable && columns.header.isEmpty() && isLone(body.first()) && !holdsEntry(body.first().cell(0));
    const bool isHeaderOpen =
        columns.firstRow == HeaderIs::Likely || (columns.firstRow == HeaderIs::Possible && !hasTitle);
    assumeIf(!options.header && isHeaderOpen, Assumption::Header);
    report.firstRow = shortened(filledCells(columns.firstCells).join(", "));
    assumeIf(isTable && !areColumnsPlain(body, names, columns, options), Assumption::Columns);
    if (table.isDeclared || report.isSideBySide)
        return;

    if (options.broughtBack.isEmpty())
        noteTitle(sample, columns, report);
    const Row *heading = isTable ? headingInTable(body, columns) : headingInPlainList(body);
    if (heading != nullptr && options.leftOut.isEmpty()) {
        report.assumed.insert(Assumption::HeadingPlayed);
        report.heading = textOf(*heading);
    }
    if (!isTable || !names.isEmpty())
        return;
    const bool isOnEveryLine = std::ranges::all_of(body.mid(hasTitle ? 1 : 0), &Row::hasSeveralCells);
    assumeIf(!isOnEveryLine && options.separator.isEmpty() && !report.hasOwnCells, Assumption::Separator);
    assumeIf(!options.column && !options.meaningColumn && mayBeTwoListsOfWords(body, columns, report),
             Assumption::Pairs);
}

} // namespace wordle
