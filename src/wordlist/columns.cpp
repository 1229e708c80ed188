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

/// Different ones only, so that a column of "noun" and "verb" counts for little.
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

/// A name above numbers, or capitals above a column that has none.
bool standsOut(const Row &row, const QList<Row> &below)
{
    const QStringList cells = filledCells(row.cells);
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
    const QStringList cells = filledCells(row.cells);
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
    return (known >= 2 && (namesWords || 2 * known >= cells.size())) ||
           (namesWords && ((cells.size() == 1 && !below.isEmpty()) || isAllNames)) || namesMeanings ||
           standsOut(row, below);
}

/// The index of the first row that is not a title: one that is alone on its line, above a header or a gap.
qsizetype firstOfTable(const QList<Row> &rows)
{
    const auto filled = [&](qsizetype at) { return filledCells(rows[at].cells).size(); };
    const auto followsGap = [&](qsizetype at) { return at > 0 && rows[at].line > rows[at - 1].line + 1; };
    const auto isMain = [](QStringView cell) {
        return labelOf(cell) == Label::Word || labelOf(cell) == Label::Meaning;
    };
    constexpr qsizetype mostTitleRows = 12;
    qsizetype firstWide = -1;
    for (qsizetype at = 0; at < rows.size() && at < mostTitleRows; ++at) {
        if (filled(at) < 2)
            continue;
        firstWide = firstWide < 0 ? at : firstWide;
        // Notes above a header may have several cells: "Class:,4B".
        const bool mayStart = at == firstWide || ((followsGap(at) || filled(at - 1) < filled(at)) &&
                                                  std::ranges::any_of(rows[at].cells, isMain));
        if (mayStart && isHeader(rows[at], rows.mid(at + 1)))
            return at;
    }
    const bool gapsAreRare = firstWide + 1 < rows.size() && !followsGap(firstWide + 1);
    return followsGap(firstWide) && gapsAreRare && firstWide <= 2 ? firstWide : 0;
}

/// The column with one of these labels; or else the leftmost whose count is nearly as high as any.
int bestColumn(const QList<qsizetype> &counts, const QStringList &names, const QList<Label> &labels)
{
    for (const Label label : labels)
        for (int column = 0; column < counts.size(); ++column)
            if (counts[column] > 0 && labelOf(names.value(column)) == label)
                return column;
    const qsizetype most = std::ranges::max(counts);
    const auto isNearlyBest = [most](qsizetype count) { return 2 * count > most; };
    return most == 0 ? noColumn : int(std::ranges::find_if(counts, isNearlyBest) - counts.begin());
}

/// Never a column of parts of speech, nor one that is far from the words and mostly empty, unless its name says so.
int meaningColumn(const QList<Row> &body, const QStringList &names, int width, int word)
{
    QList<qsizetype> counts(width);
    for (int column = 0; column < width; ++column) {
        const qsizetype texts = countCells(body, column, holdsText);
        const bool isAside = column > word + 1 && 3 * texts < body.size();
        const bool isUnfit = isAside || 2 * countCells(body, column, holdsGrammar) > texts;
        if (column != word && (!isUnfit || labelOf(names.value(column)) == Label::Meaning))
            counts[column] = countDifferent(body, column, holdsText);
    }
    return bestColumn(counts, names, {Label::Meaning, Label::Language});
}

} // namespace

Label labelOf(QStringView cell)
{
    static const QRegularExpression gap(R"([\h_.:()*-]+)");
    const QString text = textIn(cell.left(100)).toLower().normalized(QString::NormalizationForm_C);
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
    const bool isToldColumn = options.column.value_or(everyColumn) >= 0;
    if (sample.isEmpty() || !(widthOf(sample) > 1 || table.hasColumns || options.header || isToldColumn)) {
        // "The Farm" and "Animals (easy)" would pass for entries, but not above a list that has no other like them.
        const bool hasTitle = sample.size() > 2 && startsWithCapital(sample[0].cell(0)) &&
                              holdsExtras(sample[0].cell(0)) && countCells(sample, 0, holdsExtras) == 1;
        return {.bodyStart = hasTitle ? sample[1].offset : 0};
    }
    QList<Row> body = sample.mid(table.keys.isEmpty() ? firstOfTable(sample) : 0);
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
    columns.word = isToldColumn ? *options.column : std::max(0, bestColumn(words, names, {Label::Word}));
    columns.meaning = options.meaningColumn.value_or(meaningColumn(body, names, width, columns.word));

    qsizetype narrowest = first.isWide() ? first.cells.size() : maxListColumns;
    for (const Row &row : body)
        if (row.isWide() && columns.header.isEmpty())
            narrowest = std::min(narrowest, row.cells.size());
    if (columns.meaning == narrowest - 1 && columns.word < columns.meaning)
        columns.meaningJoiner = table.delimiter;
    return columns;
}

} // namespace wordle
