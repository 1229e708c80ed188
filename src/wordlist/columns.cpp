#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

const QMap<Label, QString> namesOfColumns = {
    {Label::Word, "word words term terms vocabulary vocab headword lemma answer answers solution solutions "
                  "palabra palabras término vocabulario mot mots terme vocabulaire wort wörter begriff vokabel "
                  "parola parole palavra palavras woord ord sana słowo slovo kelime sözcük слово слова λέξη λεξη"},
    {Label::Meaning, "meaning meanings definition definitions def clue hint description translation gloss "
                     "significado definición pista traducción sens signification définition indice traduction "
                     "bedeutung übersetzung erklärung hinweis significato definizione definição tradução betekenis "
                     "betydelse betydning znaczenie význam anlam anlamı значение перевод определение σημασία"},
    {Label::Language, "english spanish french german italian inglés español anglais français englisch deutsch"},
    {Label::Other, "# id no nr number rank count frequency freq length level week unit lesson date category topic "
                   "type pos cefr singular plural note notes example front back"}};

/// Counts each text once, so that a column of "noun" and "verb" counts for little.
qsizetype countDifferent(const QList<Row> &rows, int column, bool (*test)(QStringView))
{
    QSet<QStringView> seen;
    for (const Row &row : rows)
        if (test(row.cell(column)))
            seen += row.cell(column).trimmed();
    return seen.size();
}

bool startsWithCapital(QStringView cell)
{
    return !cell.trimmed().isEmpty() && cell.trimmed().front().isUpper();
}

/// Whether the row differs from those below as a header does: text above numbers, or capitals above lower case.
bool standsOut(const Row &row, const QList<Row> &below)
{
    constexpr qsizetype maxTitleWords = 3;
    constexpr qsizetype minRowsBelow = 3;
    const QStringList cells = filledCells(row.cells);
    const auto isShortTitle = [](const QString &cell) {
        return startsWithCapital(cell) && cell.count(u' ') < maxTitleWords;
    };
    const bool isCapitalised =
        cells.size() > 1 && below.size() >= minRowsBelow && std::ranges::all_of(cells, isShortTitle);
    for (int column = 0; column < row.cells.size(); ++column) {
        const auto numbers = countCells(below, column, holdsNumber);
        if (holdsText(row.cell(column)) && numbers > 0 && countCells(below, column, holdsText) == 0)
            return true;
        if (isCapitalised && startsWithCapital(row.cell(column)) &&
            countCells(below, column, holdsText) >= minRowsBelow && countCells(below, column, startsWithCapital) == 0)
            return true;
    }
    return false;
}

/// "word,meaning" is a header, but "word,a unit of language" and "word,1520" are entries.
bool isHeader(const Row &row, const QList<Row> &below)
{
    const QStringList cells = filledCells(row.cells);
    if (std::ranges::any_of(cells, holdsNumber))
        return false;
    QList<Label> labels;
    for (const QString &cell : cells)
        labels += labelOf(cell);
    const bool namesWords = labels.contains(Label::Word);
    const auto known = labels.size() - labels.count(Label::None);
    const auto isOneWord = [](const QString &cell) { return !cell.contains(u' '); };

    const bool isAllSingleWords = cells.size() > 1 && std::ranges::all_of(cells, isOneWord);
    const bool namesMeanings = labels.indexOf(Label::Meaning) > 0;
    const bool hasKnownLabels = known >= 2 && (namesWords || known >= majority.of(cells.size()));
    const bool headsOneColumn = cells.size() == 1 && !below.isEmpty();
    return hasKnownLabels || (namesWords && (headsOneColumn || isAllSingleWords)) || namesMeanings ||
           standsOut(row, below);
}

/// A title is a row of one cell above a header or a blank line. Returns the index of the row after it, or 0.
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
        if (mayStart && isHeader(rows[at], rows.mid(at + 1)))
            return at;
    }
    const bool gapsAreRare = firstWide + 1 < rows.size() && !followsGap(firstWide + 1);
    return followsGap(firstWide) && gapsAreRare && firstWide <= maxRowsAboveGap ? firstWide : 0;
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

/// A column of parts of speech holds no meanings, nor does one that is far from the words and mostly empty, unless its
/// name says so.
int meaningColumn(const QList<Row> &body, const QStringList &names, int width, int word)
{
    constexpr Share minFilledIfFar{1, 3};
    QList<qsizetype> counts(width);
    for (int column = 0; column < width; ++column) {
        const qsizetype texts = countCells(body, column, holdsText);
        const bool isSideNote = column > word + 1 && texts < minFilledIfFar.of(body.size());
        const bool isUnfit = isSideNote || countCells(body, column, holdsGrammar) > majority.of(texts);
        if (column != word && (!isUnfit || labelOf(names.value(column)) == Label::Meaning))
            counts[column] = countDifferent(body, column, holdsText);
    }
    return bestColumn(counts, names, {Label::Meaning, Label::Language});
}

} // namespace

Label labelOf(QStringView cell)
{
    static const QRegularExpression gap(R"([\h_.:()*-]+)");
    constexpr qsizetype longestLabel = 100;
    const QString text = textIn(cell.left(longestLabel)).toLower().normalized(QString::NormalizationForm_C);
    const QStringList names = text.split(gap, Qt::SkipEmptyParts);
    if (names.isEmpty() || names.size() > 2 || QStringList{"a", "an", "the", "to"}.contains(names.first()))
        return Label::None;
    // The last name counts most: "spelling word" holds words, and "word count" does not.
    for (const QString &name : {names.last(), names.first()})
        for (const auto &[label, known] : namesOfColumns.asKeyValueRange())
            if (QStringView(known).split(u' ').contains(name))
                return label;
    return Label::None;
}

Columns chooseColumns(const QList<Row> &sample, const Table &table, const ReadOptions &options)
{
    const bool isColumnGiven = options.column.value_or(everyColumn) >= 0;
    const bool isTable = widthOf(sample) > 1 || table.hasColumns || options.header.has_value() || isColumnGiven;
    if (sample.isEmpty() || !isTable) {
        // "The Farm" and "Animals (easy)" would pass for entries, but not above a list that has no other like them.
        const bool hasTitle = sample.size() > 2 && startsWithCapital(sample[0].cell(0)) &&
                              holdsAnnotatedWord(sample[0].cell(0)) && countCells(sample, 0, holdsAnnotatedWord) == 1;
        return {.bodyStart = hasTitle ? sample[1].offset : 0};
    }
    QList<Row> body = sample.mid(table.keys.isEmpty() ? firstRowAfterTitle(sample) : 0);
    const Row first = body.first();
    const int width = widthOf(body);
    Columns columns{.bodyStart = first.offset};
    if (options.header.value_or(table.keys.isEmpty() && isHeader(first, body.mid(1)))) {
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
