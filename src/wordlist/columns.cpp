#include "wordlist/cells.h"
#include "wordlist/labels.h"
#include "wordlist/steps.h"

#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

/// Counts each text once, so that a column of "noun" and "verb" counts for little.
qsizetype countDifferent(const QList<Row> &rows, int column, bool (*test)(QStringView))
{
    QSet<QStringView> seen;
    for (const Row &row : rows)
        if (test(row.cell(column)))
            seen += row.cell(column).trimmed();
    return seen.size();
}

/// The column with one of these labels; or else the leftmost whose count is over half the highest.
int bestColumn(const QList<qsizetype> &counts, const QStringList &names, const QList<Label> &labels)
{
    for (const Label label : labels)
        for (int column = 0; column < counts.size(); ++column)
            if (counts[column] > 0 && labelOf(names.value(column)) == label)
                return column;
    const qsizetype most = std::ranges::max(counts);
    const auto isHighEnough = [most](qsizetype count) { return count > majority.of(most); };
    return most == 0 ? noColumn : int(std::ranges::find_if(counts, isHighEnough) - counts.begin());
}

/// Word classes, pronunciations and topics are no meanings, nor is a mostly empty column that does not follow the
/// words.
bool mayHoldMeanings(const QList<Row> &body, int column, int word)
{
    constexpr Share minFilledIfApart{1, 3};
    constexpr Share maxDifferentTopics{1, 3};
    const qsizetype texts = countCells(body, column, holdsText);
    const bool isSideNote = column != word + 1 && texts < minFilledIfApart.of(body.size());
    const bool isTopic = countDifferent(body, column, holdsText) <= maxDifferentTopics.of(texts);
    const auto isDetail = [](QStringView cell) { return holdsGrammar(cell) || holdsPronunciation(cell); };
    return !isSideNote && !isTopic && countCells(body, column, isDetail) <= majority.of(texts);
}

int meaningColumn(const QList<Row> &body, const QStringList &names, int width, int word)
{
    QList<qsizetype> counts(width);
    for (int column = 0; column < width; ++column) {
        const QString name = names.value(column);
        const Label label = labelOf(name);
        // "Week" names a column of weeks, but "Week 1" is a title.
        const bool isDetail =
            label == Label::Detail && !holdsNumber(name.section(u' ', -1, -1, QString::SectionSkipEmpty));
        if (column != word && !isDetail && (label == Label::Meaning || mayHoldMeanings(body, column, word)))
            counts[column] = countDifferent(body, column, holdsText);
    }
    return bestColumn(counts, names, {Label::Meaning, Label::Language});
}

} // namespace

Columns chooseColumns(const QList<Row> &sample, const Table &table, const ReadOptions &options)
{
    const bool isColumnGiven = options.column.value_or(everyColumn) >= 0;
    const bool isTable = widthOf(sample) > 1 || table.hasColumns || options.header.has_value() || isColumnGiven;
    if (sample.isEmpty() || !isTable) {
        // "The Farm" and "Animals (easy)" would pass for entries, but not above a list that has no other like them.
        const bool hasTitle = !table.isDeclared && sample.size() > 2 && startsWithCapital(sample[0].cell(0)) &&
                              holdsAnnotatedWord(sample[0].cell(0)) && countCells(sample, 0, holdsAnnotatedWord) == 1;
        return {.bodyStart = hasTitle ? sample[1].offset : 0};
    }
    QList<Row> body = sample.mid(table.keys.isEmpty() ? firstRowAfterTitle(sample) : 0);
    const Row first = body.first();
    const int width = widthOf(body);
    Columns columns{.bodyStart = first.offset};
    if (table.keys.isEmpty())
        columns.firstRow = judgeHeader(first, body.mid(1));
    if (options.header.value_or(columns.firstRow >= HeaderIs::Likely)) {
        columns.header = first.cells;
        columns.bodyStart = first.offset + 1;
        body.removeFirst();
    }

    const QStringList &names = table.keys.isEmpty() ? columns.header : table.keys;
    QList<qsizetype> words(width);
    for (int column = 0; column < width; ++column) {
        words[column] = countDifferent(body, column, holdsEntry);
        columns.firstCells += meaningIn(table.keys.value(column).isEmpty() ? first.cell(column) : table.keys[column]);
    }
    columns.word = isColumnGiven ? *options.column : std::max(0, bestColumn(words, names, {Label::Word}));
    columns.meaning = options.meaningColumn.value_or(meaningColumn(body, names, width, columns.word));

    // If the meaning is the last column, a row with more cells has a delimiter inside its meaning.
    qsizetype narrowest = first.hasSeveralCells() ? first.cells.size() : maxListColumns;
    for (const Row &row : body)
        if (row.hasSeveralCells() && columns.header.isEmpty())
            narrowest = std::min(narrowest, row.cells.size());
    if (columns.meaning == narrowest - 1 && columns.word < columns.meaning)
        columns.meaningJoiner = table.delimiter;
    return columns;
}

} // namespace wordle
