#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <algorithm>

namespace wordle {
namespace {

std::optional<SkipReason> reasonToPass(const Row &row, const Columns &columns)
{
    // A header comes again where two tables were joined.
    const bool repeatsHeader = columns.header.size() > 1 && row.cells == columns.header;
    const bool isHeading = (row.offset < columns.bodyStart && !row.isGuess) || repeatsHeader;
    return isHeading && !row.skipped ? SkipReason::Heading : row.skipped;
}

const QMap<Dictionary::Added, std::optional<SkipReason>> reasonsToRefuse = {
    {Dictionary::Added::Repeat, SkipReason::Repeat},
    {Dictionary::Added::NotLetters, SkipReason::NotLetters},
    {Dictionary::Added::TooShort, SkipReason::TooShort},
    {Dictionary::Added::TooLong, SkipReason::TooLong}};

/// A few thousand words from all over the list, since it may be sorted.
struct Sample {
    QStringList words;
    QStringList articles; ///< Those that stood before the words.

    [[nodiscard]] qsizetype articlesOf(const Language &language) const
    {
        return std::ranges::count_if(articles, [&](const QString &each) { return language.articles.contains(each); });
    }
};

Sample spreadSample(const Table &table, const Columns &columns, const Progress &progress)
{
    Sample sample;
    table.split([&, next = qsizetype(0)](const Row &row) mutable {
        if (row.offset >= next && !reasonToPass(row, columns)) {
            next = row.offset + table.size / 3000;
            const Entry entry = entryIn(row.cell(columns.word), allArticles());
            if (entry.word.size() <= maxSpelling && isWordOfAnyLanguage(entry.word)) {
                sample.words.emplace_back(entry.word).detach(); // It may be borrowed from the row.
                sample.articles += entry.article;
            }
        }
        return !progress.cancelled;
    });
    sample.articles.removeAll(QString());
    return sample;
}

/// "der Hund, die Katze" is German, though it has no German letter.
const Language &languageOf(const Sample &sample)
{
    const auto count = [&sample](const Language &language) { return sample.articlesOf(language); };
    const Language &byWords = languageOfList(sample.words);
    const Language &byArticles = *std::ranges::max_element(languages(), {}, count);
    return count(byArticles) > std::max({count(byWords), sample.words.size() / 5, qsizetype(1)}) ? byArticles : byWords;
}

QString meaningOf(const Row &row, const Columns &columns)
{
    if (columns.meaningJoiner.isEmpty())
        return columns.meaning < 0 ? QString() : meaningIn(row.cell(columns.meaning));
    QStringList parts = row.cells.mid(columns.meaning);
    parts.removeIf(std::not_fn(isFilled));
    return meaningIn(parts.join(columns.meaningJoiner));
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
    if (!report.columns.isEmpty()) {
        report.used.column = columns.word;
        report.used.meaningColumn = columns.meaning;
        report.used.header = !columns.header.isEmpty();
    }

    const Sample sample = spreadSample(table, columns, progress);
    const Language &language = options.language.isEmpty() ? languageOf(sample) : languageFor(options.language);
    report.used.language = language.tag;
    // Where hardly any entry starts with an article, those that do are phrases: "a priori", "to date".
    const bool usesArticles = 20 * sample.articlesOf(language) >= sample.words.size();
    const QStringList articles = usesArticles ? language.articles : QStringList();

    const auto secrets = std::make_shared<Dictionary>(language);
    const auto guesses = std::make_shared<Dictionary>(language);
    // German gives every noun a capital, so there only abbreviations can be told.
    const int telling = language.tag == u"de" ? 1 : 0;
    const auto isCapital = [](QChar each) { return each.isUpper(); };
    table.split([&](const Row &row) {
        auto reason = reasonToPass(row, columns);
        if (!reason) {
            // Further guesses may be bare words where the secrets are records.
            const bool isAside = row.isGuess && row.cell(columns.word).isEmpty();
            const Entry entry = entryIn(isAside ? QStringView(row.cells.last()) : row.cell(columns.word), articles);
            const bool isProper = !row.isGuess && std::ranges::any_of(QStringView(entry.word).mid(telling), isCapital);
            Dictionary &words = row.isGuess || (isProper && noNames) ? *guesses : *secrets;
            reason = reasonsToRefuse.value(words.add(entry.word, meaningOf(row, columns), entry.written));
            report.names += int(isProper && !reason);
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
