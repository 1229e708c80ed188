#include "wordlist/cells.h"
#include "wordlist/list_language.h"
#include "wordlist/steps.h"

#include <algorithm>

namespace wordle {
namespace {

std::optional<SkipReason> reasonToPass(const Row &row, const Columns &columns)
{
    if (row.kind == Row::Kind::Comment)
        return SkipReason::Comment;
    if (row.kind == Row::Kind::NotAWord)
        return SkipReason::NotAWord;
    // A header comes again where two tables were joined.
    const bool repeatsHeader = columns.header.size() > 1 && row.cells == columns.header;
    if (row.kind == Row::Kind::Heading || row.offset < columns.bodyStart || repeatsHeader)
        return SkipReason::Heading;
    return std::nullopt;
}

const QMap<Dictionary::Added, std::optional<SkipReason>> reasonsToRefuse = {
    {Dictionary::Added::Repeat, SkipReason::Repeat},
    {Dictionary::Added::NotLetters, SkipReason::NotLetters},
    {Dictionary::Added::TooShort, SkipReason::TooShort},
    {Dictionary::Added::TooLong, SkipReason::TooLong}};

/// A few thousand words from all over the list, since it may be sorted.
QList<Entry> spreadSample(const Table &table, const Columns &columns, const Progress &progress)
{
    QList<Entry> sample;
    table.split([&, next = qsizetype(0)](const Row &row) mutable {
        if (row.offset >= next && !reasonToPass(row, columns)) {
            next = row.offset + table.size / 3000;
            Entry entry = entryIn(row.cell(columns.word), allArticles());
            if (entry.word.size() <= maxSpelling && isWordOfAnyLanguage(entry.word))
                sample.emplace_back(entry).word.detach(); // It may be borrowed from the row.
        }
        return !progress.cancelled;
    });
    return sample;
}

qsizetype countArticles(const QList<Entry> &sample, const Language &language)
{
    const auto hasOne = [&](const Entry &entry) { return language.articles.contains(entry.article); };
    return std::ranges::count_if(sample, hasOne);
}

/// "der Hund, die Katze" is German, though it has no German letter.
const Language &languageOf(const QList<Entry> &sample)
{
    QStringList words;
    std::ranges::transform(sample, std::back_inserter(words), &Entry::word);
    const Language *best = &languageOfList(words);
    qsizetype most = std::max({countArticles(sample, *best), sample.size() / 5, qsizetype(1)});
    for (const Language &language : languages()) {
        if (const qsizetype count = countArticles(sample, language); count > most) {
            best = &language;
            most = count;
        }
    }
    return *best;
}

QString meaningOf(const Row &row, const Columns &columns, const QString &delimiter)
{
    if (!columns.meaningIsLast || delimiter.isEmpty())
        return columns.meaning < 0 ? QString() : meaningIn(row.cell(columns.meaning));
    QStringList parts = row.cells.mid(columns.meaning);
    parts.removeIf(std::not_fn(isFilled));
    return meaningIn(parts.join(delimiter));
}

void noteSkipped(ReadReport &report, const Row &row, int wordColumn, SkipReason reason)
{
    constexpr int examplesOfEachReason = 10;
    constexpr int longestExample = 80;
    if (++report.skipped[reason] > examplesOfEachReason)
        return;
    const bool isWholeRow = !isFilled(row.cell(wordColumn)) || reason == SkipReason::Heading;
    QString text = meaningIn(isWholeRow ? filledCells(row.cells).join(", ") : row.cell(wordColumn));
    if (text.size() > longestExample)
        text = text.first(text[longestExample].isLowSurrogate() ? longestExample - 1 : longestExample) + u'…';
    report.firstSkipped += {row.line, text, reason};
}

} // namespace

WordList buildList(const Table &table, const ReadOptions &options, bool noNames, ReadReport report, Progress &progress)
{
    const Columns columns = chooseColumns(firstEntries(table), table, options);
    report.columns = columns.firstCells;
    report.meaningColumn = columns.meaning;
    if (!report.columns.isEmpty()) {
        report.used.column = columns.word;
        report.used.header = !columns.header.isEmpty();
    }

    const QList<Entry> sample = spreadSample(table, columns, progress);
    const Language &language = options.language.isEmpty() ? languageOf(sample) : languageFor(options.language);
    report.used.language = language.tag;
    // Where hardly any entry starts with an article, those that do are phrases: "a priori", "to date".
    const bool usesArticles = 20 * countArticles(sample, language) >= sample.size();
    const QStringList articles = usesArticles ? language.articles : QStringList();

    const auto secrets = std::make_shared<Dictionary>(language);
    const auto guesses = std::make_shared<Dictionary>(language);
    // German gives every noun a capital, so there only abbreviations can be told.
    const int telling = language.tag == u"de" ? 1 : 0;
    const auto isCapital = [](QChar each) { return each.isUpper(); };
    table.split([&](const Row &row) {
        auto reason = reasonToPass(row, columns);
        if (!reason) {
            const Entry entry = entryIn(row.cell(columns.word), articles);
            const bool isProper =
                row.kind == Row::Kind::Entry && std::ranges::any_of(QStringView(entry.word).mid(telling), isCapital);
            Dictionary &words = row.kind == Row::Kind::GuessOnly || (isProper && noNames) ? *guesses : *secrets;
            reason =
                reasonsToRefuse.value(words.add(entry.word, meaningOf(row, columns, table.delimiter), entry.written));
            report.names += isProper && !reason ? 1 : 0;
        }
        if (reason)
            noteSkipped(report, row, columns.word, *reason);
        if (row.line % 1024 == 0)
            progress.percent = int(qint64(100) * row.offset / table.size);
        return !progress.cancelled;
    });
    return {secrets, report, guesses->size() > 0 ? QList<DictionaryPtr>{guesses} : QList<DictionaryPtr>()};
}

} // namespace wordle
