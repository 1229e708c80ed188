#include "wordlist/cells.h"
#include "wordlist/formats/separators.h"
#include "wordlist/steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

QList<Row> sampleCutBy(const QString &text, const QString &separator)
{
    return firstEntries(cutBy(text, separator));
}

/// A pattern on fewer of the lines than this is an accident, such as the number in the title "Week 3".
constexpr Share minLinesWithPattern{1, 3};

/// "1. crane 2. slate"
bool hasNumberedItems(const QString &text, qsizetype lineCount)
{
    constexpr Share minWords{2, 3};
    const auto numberedLines = std::ranges::count_if(sampleCutBy(text, "numbering"), &Row::hasSeveralCells);
    if (numberedLines < minLinesWithPattern.of(lineCount))
        return false;
    const QList<Row> items = firstEntries(oneRowPerCell(cutBy(text, "numbering"), false));
    return countCells(items, 0, holdsWord) >= minWords.of(items.size()) ||
           countCells(items, 0, holdsEntry) == items.size();
}

/// A word in the first column scores more than others, so that "crane,a bird; heron" is cut at its comma.
qsizetype scoreOfColumn(const QList<Row> &rows, int column)
{
    constexpr int firstColumnWeight = 5;
    constexpr int laterColumnWeight = 4;
    return countCells(rows, column, holdsEntry) * (column == 0 ? firstColumnWeight : laterColumnWeight);
}

/// A title, or a heading here and there, does not count against a separator.
constexpr Share everyLine{9, 10};

bool isOnEveryLine(const QList<Row> &rows)
{
    const auto cutRows = std::ranges::count_if(rows, &Row::hasSeveralCells);
    return cutRows >= 2 && cutRows >= everyLine.of(rows.size() - (rows.first().hasSeveralCells() ? 0 : 1));
}

/// Whether the line has a true dash, colon or arrow outside its brackets, rather than only a bracket or a gap.
bool hasDash(QStringView line)
{
    static const QRegularExpression dash(R"(^(?:\([^()]*\)|[^(])*?(?:[–—→=:]|->|\h-|-\h))");
    return dash.match(line.left(2 * maxSpelling).toString()).hasMatch();
}

struct Candidate {
    QString separator;
    qsizetype score = 0;
};

/// A table's delimiter, or counts beside the words. One that every line has beats any that only some have.
Candidate bestDelimiter(const QString &text, const QList<Row> &lines)
{
    const qsizetype uncutWords = countCells(lines, 0, holdsEntry);
    Candidate best{"none", scoreOfColumn(lines, 0)};
    Candidate onEveryLine;
    for (const QString name : {"tab", "semicolon", "comma", "bar", "count"}) {
        const QList<Row> rows = sampleCutBy(text, name);
        // One title with a comma does not make a table.
        const qsizetype cutRows = std::ranges::count_if(rows, &Row::hasSeveralCells);
        const bool isTable = cutRows >= 2 || cutRows >= majority.of(rows.size());
        const bool hasCounts =
            name == "count" && countCells(rows, 0, holdsEntry) - uncutWords > minLinesWithPattern.of(lines.size());
        // "der Hund, -e" and "1.<tab>crane" are whole entries as they stand.
        const bool isInEntries =
            uncutWords > majority.of(lines.size()) && (name == "comma" || countCells(rows, 0, holdsEntry) == 0);
        const bool isEverywhere = isOnEveryLine(rows) && !isInEntries;
        for (int column = 0; (isTable || hasCounts) && column < widthOf(rows); ++column) {
            const Candidate candidate{name, scoreOfColumn(rows, column)};
            if (candidate.score > best.score)
                best = candidate;
            if (isEverywhere && candidate.score > onEveryLine.score)
                onEveryLine = candidate;
        }
    }
    return onEveryLine.score > 0 ? onEveryLine : best;
}

/// The separator that gives the most words.
QString guessSeparator(const QString &text, bool mayBeSideBySide)
{
    // 1. Lines that are single words, or words side by side.
    const QList<Row> lines = sampleCutBy(text, "none");
    if (countCells(lines, 0, holdsWord) == lines.size())
        return "none";
    if (mayBeSideBySide && hasNumberedItems(text, lines.size()))
        return "numbering";
    for (const QString name : {"tab", "semicolon", "comma", "bar"})
        if (mayBeSideBySide && isSideBySide(sampleCutBy(text, name), delimiterOf(name)))
            return name;

    // 2. The delimiters of tables. One that is on every line gives way only to a dash that is too, never to a bracket.
    const Candidate best = bestDelimiter(text, lines);
    if (isOnEveryLine(sampleCutBy(text, best.separator)) &&
        countCells(lines, 0, hasDash) < everyLine.of(lines.size() - 1))
        return best.separator;

    // 3. A meaning after a dash.
    const double minLines = minLinesWithPattern.of(lines.size());
    const QList<Row> dashed = sampleCutBy(text, "dash");
    const auto hasMeaning = [](const Row &row) { return row.hasSeveralCells() && holdsEntry(row.cell(0)); };
    if (std::ranges::count_if(dashed, hasMeaning) > minLines &&
        (best.separator == "none" || scoreOfColumn(dashed, 0) > best.score))
        return "dash";

    // 4. Spaces come last, because they also stand between an article and its word.
    const bool isSpaced = mayBeSideBySide && best.separator == "none" &&
                          countCells(lines, 0, holdsAnnotatedWord) < minLines &&
                          isSideBySide(firstEntries(splitLines(text, u' ')), u' ');
    return isSpaced ? "space" : best.separator;
}

/// Counts, numbers, spaces and brackets are patterns, which other text may have by chance. And a slash on most lines
/// may stand before meanings rather than alternatives.
bool isWeakGuess(const QString &text, const QString &separator)
{
    const QList<Row> lines = sampleCutBy(text, "none");
    const auto hasSlash = [](QStringView line) { return line.contains(u'/'); };
    if (separator == "none")
        return countCells(lines, 0, hasSlash) > everyLine.of(lines.size() - 1) && lines.size() > 1;
    if (separator == "dash")
        return countCells(lines, 0, hasDash) < everyLine.of(lines.size() - 1);
    return isCutByRule(separator);
}

/// Throws if too much text has no separator. It jumps to the last one in each window, so most text is never read.
void checkForLongRun(QStringView text)
{
    const auto isSeparator = [](QChar each) { return QStringView(u"\n\r\t ,;|").contains(each); };
    while (text.size() > maxUnbrokenBytes) {
        const QStringView window = text.first(maxUnbrokenBytes + 1);
        const auto last = std::ranges::find_if(window.rbegin(), window.rend(), isSeparator);
        if (last == window.rend())
            throw isOnlyLetters(window) ? ReadProblem::RunTogether : ReadProblem::LineTooLong;
        text = text.sliced(window.rend() - last);
    }
}

} // namespace

Table readLines(const QString &text, bool hasColumns, const ReadOptions &options, ReadReport &report)
{
    checkForLongRun(text);
    constexpr qsizetype sampleSize = 1024 * 1024;
    const QString start = text.left(sampleSize);
    const bool mustBeSideBySide = options.column == everyColumn;
    const bool mayBeSideBySide = mustBeSideBySide || (!options.column && !options.header && !options.meaningColumn);
    report.used.separator = options.separator.isEmpty() ? guessSeparator(start, mayBeSideBySide) : options.separator;
    const QChar delimiter = delimiterOf(report.used.separator);

    const QList<Row> rows = firstEntries(splitLines(start, delimiter));
    report.isSideBySide =
        mustBeSideBySide || report.used.separator == "numbering" || (mayBeSideBySide && isSideBySide(rows, delimiter));
    if (!report.isSideBySide) {
        if (options.separator.isEmpty() && isWeakGuess(start, report.used.separator))
            report.assumed.insert(Assumption::Separator);
        Table table = cutBy(text, report.used.separator);
        table.hasColumns = hasColumns && !isCutByRule(report.used.separator);
        table.delimiter = delimiter == u',' || delimiter == u';' ? QString(delimiter) : QString();
        return table;
    }
    if (!mustBeSideBySide)
        report.assumed.insert(Assumption::EveryCell);
    if (delimiter == u'\n')
        return oneRowPerCell(cutBy(text, report.used.separator), false);
    return oneRowPerCell(splitLines(text, delimiter, text.size()), delimiter != u' ');
}

} // namespace wordle
