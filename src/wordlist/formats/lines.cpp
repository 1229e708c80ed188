#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

/// "crane - a tall bird", or with ":", "=", an arrow, a bracket or a wide gap. But "crane (n.)" is one entry.
void cutAtDash(Row &row)
{
    static const QRegularExpression dash(R"([\pL\pM]{2}(?:["'*”.)\]]|\h\pL\.|/\pL)*\K)"
                                         R"((?:\h*(?:[–—→]|[-=]>|=|:(?!:))|\h+-+|-+\h+(?=\H)|\h+(?=\()|\h{2,}))");
    static const QRegularExpression dashAfterBracket(R"(^\([^()]*\)\K\h*(?:[-=]>|-+|[–—→:=]))");
    const auto match = dash.match(row.cells[0].left(2 * maxSpelling));
    QString meaning = row.cells[0].mid(match.capturedEnd());
    if (match.hasMatch() && !(meaning.startsWith(u'(') && holdsGrammar(meaning)))
        row.cells = {row.cells[0].first(match.capturedStart()), meaning.replace(dashAfterBracket, " ")};
}

/// "crane a tall bird"
void cutAtSpace(Row &row)
{
    const QString line = row.cells[0].simplified();
    row.cells = {line.section(u' ', 0, 0), line.section(u' ', 1)};
}

/// "crane 1520", "1 crane" or "crane noun"
void dropCounts(Row &row)
{
    QStringList parts = row.cells[0].left(maxMeaning).simplified().split(u' ');
    while (parts.size() > 1 && (holdsNumber(parts.last()) || holdsGrammar(parts.last())))
        parts.removeLast();
    while (parts.size() > 1 && holdsNumber(parts.first()))
        parts.removeFirst();
    row.cells = {parts.join(u' ')};
}

/// "1. crane 2. slate"
void cutAtNumbers(Row &row)
{
    static const QRegularExpression number(R"((?:^|[\h,;])\h*+(?=\(?\d{1,6}[.)](?!\d)))");
    if (row.cells[0].indexOf(number) == 0)
        row.cells = row.cells[0].split(number, Qt::SkipEmptyParts);
}

// Lines are cut by a function if their separator has one, or else at its delimiter.
const QMap<QString, void (*)(Row &)> cutters = {
    {"space", cutAtSpace}, {"dash", cutAtDash}, {"count", dropCounts}, {"numbering", cutAtNumbers}};
const QMap<QString, QChar> delimiters = {{"tab", u'\t'},  {"semicolon", u';'}, {"comma", u','},
                                         {"bar", u'|'},   {"space", u' '},     {"none", u'\n'},
                                         {"dash", u'\n'}, {"count", u'\n'},    {"numbering", u'\n'}};

Table cutBy(const QString &text, const QString &name)
{
    return cutters.contains(name) ? editEntries(splitLines(text), cutters[name]) : splitLines(text, delimiters[name]);
}

/// Reduces "This week: crane, slate, and audio." to its three words. Returns what stood before the colon.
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

/// Whether these are words side by side rather than a table: one line of them, or three columns or more.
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
    return counts.distinctCells > maxDistinctInTable.of(counts.cells) && chooseColumns(rows, {}, {}).header.isEmpty();
}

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

/// The separator that gives the most words.
QString guessSeparator(const QString &text, bool mayBeSideBySide)
{
    // 1. Lines that are single words, or numbered items.
    const QList<Row> lines = sampleCutBy(text, "none");
    if (countCells(lines, 0, holdsWord) == lines.size())
        return "none";
    if (mayBeSideBySide && hasNumberedItems(text, lines.size()))
        return "numbering";

    // 2. The delimiters of tables, and counts beside the words.
    const double minLines = minLinesWithPattern.of(lines.size());
    const qsizetype uncutWords = countCells(lines, 0, holdsEntry);
    QString best = "none";
    qsizetype bestScore = scoreOfColumn(lines, 0);
    for (const QString name : {"tab", "semicolon", "comma", "bar", "count"}) {
        const QList<Row> rows = sampleCutBy(text, name);
        if (mayBeSideBySide && isSideBySide(rows, delimiters[name]))
            return name;
        // One title with a comma does not make a table.
        const qsizetype cutRows = std::ranges::count_if(rows, &Row::hasSeveralCells);
        const bool isTable = cutRows >= 2 || cutRows >= majority.of(rows.size());
        const bool hasCounts = name == "count" && countCells(rows, 0, holdsEntry) - uncutWords > minLines;
        if (!isTable && !hasCounts)
            continue;
        for (int column = 0; column < widthOf(rows); ++column) {
            if (const qsizetype score = scoreOfColumn(rows, column); score > bestScore) {
                best = name;
                bestScore = score;
            }
        }
    }

    // 3. A meaning after a dash.
    const QList<Row> dashed = sampleCutBy(text, "dash");
    const auto hasMeaning = [](const Row &row) { return row.hasSeveralCells() && holdsEntry(row.cell(0)); };
    if (std::ranges::count_if(dashed, hasMeaning) > minLines &&
        (best == "none" || scoreOfColumn(dashed, 0) > bestScore))
        return "dash";

    // 4. Spaces come last, because they also stand between an article and its word.
    const bool isSpaced = mayBeSideBySide && best == "none" && countCells(lines, 0, holdsAnnotatedWord) < minLines &&
                          isSideBySide(firstEntries(splitLines(text, u' ')), u' ');
    return isSpaced ? "space" : best;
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

QStringList separatorNames()
{
    return delimiters.keys();
}

Table readLines(const QString &text, bool hasColumns, const ReadOptions &options, ReadReport &report)
{
    checkForLongRun(text);
    constexpr qsizetype sampleSize = 1024 * 1024;
    const QString start = text.left(sampleSize);
    const bool mustBeSideBySide = options.column == everyColumn;
    const bool mayBeSideBySide = mustBeSideBySide || (!options.column && !options.header && !options.meaningColumn);
    report.used.separator =
        delimiters.contains(options.separator) ? options.separator : guessSeparator(start, mayBeSideBySide);
    const QChar delimiter = delimiters[report.used.separator];

    const QList<Row> rows = firstEntries(splitLines(start, delimiter));
    report.isSideBySide =
        mustBeSideBySide || report.used.separator == "numbering" || (mayBeSideBySide && isSideBySide(rows, delimiter));
    if (!report.isSideBySide) {
        Table table = cutBy(text, report.used.separator);
        table.hasColumns = hasColumns && !cutters.contains(report.used.separator);
        table.delimiter = delimiter == u',' || delimiter == u';' ? QString(delimiter) : QString();
        return table;
    }
    // Several lines of one width may be a table after all, and words between spaces may be phrases or meanings.
    const auto full = std::ranges::count_if(rows, [&](const Row &row) { return row.cells.size() == widthOf(rows); });
    report.isLayoutAssumed |=
        !mustBeSideBySide && delimiter != u'\n' && rows.size() > 1 && (delimiter == u' ' || full == rows.size());
    if (delimiter == u'\n')
        return oneRowPerCell(cutBy(text, report.used.separator), false);
    return oneRowPerCell(splitLines(text, delimiter, text.size()), delimiter != u' ');
}

} // namespace wordle
