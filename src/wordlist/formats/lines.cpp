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

/// Leaves the items of "This week: crane, slate, and audio." Returns what stood before the colon.
QString dropSentence(QStringList &cells)
{
    static const QRegularExpression aroundLastItem(R"(^\h*(?:and|or|&) |(?<=\H)\.\h*$)");
    const qsizetype colon = cells.first().contains(u"://") ? -1 : cells.first().lastIndexOf(u':');
    QString leadIn = cells.first().left(std::max<qsizetype>(colon, 0));
    cells.first().remove(0, colon + 1);
    cells.last().remove(aroundLastItem);
    return leadIn;
}

/// Makes a row of every cell.
Table sideBySide(const Table &table, bool isSentence)
{
    const auto split = [=](const RowSink &sink) {
        table.split([&](Row row) {
            const QString leadIn = isSentence && !row.skipped ? dropSentence(row.cells) : QString();
            if (!leadIn.isEmpty() && !sink({row.line, row.offset, {leadIn}, SkipReason::Heading}))
                return false;
            return std::ranges::all_of(row.cells, [&](const QString &cell) {
                return !isFilled(cell) ||
                       sink({row.line, std::exchange(row.offset, row.offset + cell.size()), {cell}, row.skipped});
            });
        });
    };
    return {split, table.size};
}

/// Whether these are words side by side rather than a table: one line of them, or three columns or more.
bool isSideBySide(const QList<Row> &rows, QChar delimiter)
{
    const auto isLabel = [](QStringView cell) { return labelOf(cell) != Label::None; };
    // "to run, to walk" is two entries, but "crane, a bird" is one.
    const auto isWord = rows.size() == 1 && holdsExtras(rows[0].cell(0)) ? holdsEntry : holdsWord;
    QList<qsizetype> widths;
    QSet<QString> different;
    qsizetype cells = 0;
    qsizetype words = 0;
    for (const Row &row : rows) {
        QStringList items = row.cells;
        // One word before a colon stays, as its meaning may be what follows.
        if (const QString leadIn = dropSentence(items); delimiter == u' ' || (holdsWord(leadIn) && !isLabel(leadIn)))
            items = row.cells;
        items = filledCells(items);
        if (items.size() < 2)
            continue;
        if (widths.isEmpty() &&
            std::ranges::count_if(items, isLabel) * std::min<qsizetype>(rows.size(), 2) >= items.size())
            return false;                                              // A header.
        widths += delimiter == u' ' ? items.size() : row.cells.size(); // A spreadsheet pads its rows to one width.
        different.unite({items.begin(), items.end()});
        cells += items.size();
        words += std::ranges::count_if(items, isWord);
    }
    const qsizetype lone = rows.size() - widths.size();
    if (cells < std::max<qsizetype>(2 * lone, 2))
        return false;
    const auto [narrowest, widest] = std::ranges::minmax(widths);
    if (delimiter == u' ') // Neither a sentence nor "ice cream" among single words is a list.
        return words >= cells - cells / 50 &&
               (widths.size() > 2 * lone || (widths.size() >= lone && 2 * cells > 5 * widths.size()));
    if (widths.size() == 1)
        return 3 * words >= 2 * cells && (lone == 0 || widest >= 3);
    // A header marks a table, and so does a column such as "noun", "verb", "noun".
    const bool isTable = 5 * different.size() <= 4 * cells || !chooseColumns(rows, {}, {}).header.isEmpty();
    return widest >= 3 && 10 * words >= 9 * cells && (widest >= 5 || narrowest < widest || lone > 0 || !isTable);
}

/// The separator that gives the most words. A first column counts for more: "crane,a bird; heron" is cut at its comma.
QString guessSeparator(const QString &text, bool maySpread)
{
    const auto sample = [&text](const QString &name) { return firstEntries(cutBy(text, name)); };
    const QList<Row> lines = sample("none");
    if (countCells(lines, 0, holdsWord) == lines.size())
        return "none";
    const QList<Row> items = firstEntries(sideBySide(cutBy(text, "numbering"), false));
    if (maySpread && 3 * std::ranges::count_if(sample("numbering"), &Row::isWide) >= lines.size() &&
        (3 * countCells(items, 0, holdsWord) >= 2 * items.size() || countCells(items, 0, holdsEntry) == items.size()))
        return "numbering";

    QString best = "none";
    const qsizetype plainWords = countCells(lines, 0, holdsEntry);
    qsizetype bestMerit = 5 * plainWords;
    for (const QString name : {"tab", "semicolon", "comma", "bar", "count"}) {
        const QList<Row> rows = sample(name);
        if (maySpread && isSideBySide(rows, delimiters[name]))
            return name;
        // One title with a comma does not make a table, nor does the title "Week 3" make a list of counts.
        const qsizetype cut = std::ranges::count_if(rows, &Row::isWide);
        const bool fits = cut >= 2 || 2 * cut >= rows.size() ||
                          (name == "count" && 3 * (countCells(rows, 0, holdsEntry) - plainWords) > lines.size());
        for (int column = 0; column < widthOf(rows) && fits; ++column) {
            const qsizetype merit = countCells(rows, column, holdsEntry) * (column == 0 ? 5 : 4);
            best = merit > bestMerit ? name : best;
            bestMerit = std::max(merit, bestMerit);
        }
    }
    const QList<Row> glossed = sample("dash");
    const auto hasMeaning = [](const Row &row) { return row.isWide() && holdsEntry(row.cell(0)); };
    if (3 * std::ranges::count_if(glossed, hasMeaning) > lines.size() &&
        (best == "none" || 5 * countCells(glossed, 0, holdsEntry) > bestMerit))
        return "dash";
    const bool isSpaced = maySpread && best == "none" && 3 * countCells(lines, 0, holdsExtras) < lines.size() &&
                          isSideBySide(firstEntries(splitLines(text, u' ')), u' ');
    return isSpaced ? "space" : best;
}

/// Only the last separator within reach matters, so most characters are never looked at.
void checkForLongRun(QStringView text)
{
    const auto isSeparator = [](QChar each) { return QStringView(u"\n\r\t ,;|").contains(each); };
    while (text.size() > maxUnbrokenBytes) {
        const QStringView reach = text.first(maxUnbrokenBytes + 1);
        const auto last = std::ranges::find_if(reach.rbegin(), reach.rend(), isSeparator);
        if (last == reach.rend())
            throw isBare(reach) ? ReadProblem::RunTogether : ReadProblem::LineTooLong;
        text = text.sliced(reach.rend() - last);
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
    const QString start = text.left(1024 * 1024);
    const bool mustSpread = options.column == everyColumn;
    const bool maySpread = mustSpread || (!options.column && !options.header && !options.meaningColumn);
    report.used.separator =
        delimiters.contains(options.separator) ? options.separator : guessSeparator(start, maySpread);
    const QChar delimiter = delimiters[report.used.separator];

    const QList<Row> rows = firstEntries(splitLines(start, delimiter));
    report.isSideBySide =
        mustSpread || report.used.separator == "numbering" || (maySpread && isSideBySide(rows, delimiter));
    if (!report.isSideBySide) {
        Table table = cutBy(text, report.used.separator);
        table.hasColumns = hasColumns && !cutters.contains(report.used.separator);
        table.delimiter = delimiter == u',' || delimiter == u';' ? QString(delimiter) : QString();
        return table;
    }
    // Several lines of one width may be a table after all, and words between spaces may be phrases or meanings.
    const auto full = std::ranges::count_if(rows, [&](const Row &row) { return row.cells.size() == widthOf(rows); });
    report.isLayoutAssumed |=
        !mustSpread && delimiter != u'\n' && rows.size() > 1 && (delimiter == u' ' || full == rows.size());
    if (delimiter == u'\n')
        return sideBySide(cutBy(text, report.used.separator), false);
    return sideBySide(splitLines(text, delimiter, text.size()), delimiter != u' ');
}

} // namespace wordle
