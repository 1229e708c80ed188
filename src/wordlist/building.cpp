#include "wordlist/cells.h"
#include "wordlist/steps.h"

#include <algorithm>

namespace wordle {
namespace {

std::optional<SkipReason> reasonToSkip(const Row &row, const Columns &columns)
{
    // A header comes again where two tables were joined.
    const bool repeatsHeader = columns.header.size() > 1 && row.cells == columns.header;
    const bool isHeading = (row.offset < columns.bodyStart && !row.isGuess) || repeatsHeader;
    return isHeading && !row.skipped ? SkipReason::Heading : row.skipped;
}

std::optional<SkipReason> reasonToSkip(Dictionary::Added added)
{
    switch (added) {
    case Dictionary::Added::Yes:
        break;
    case Dictionary::Added::Repeat:
        return SkipReason::Repeat;
    case Dictionary::Added::NotLetters:
        return SkipReason::NotLetters;
    case Dictionary::Added::TooShort:
        return SkipReason::TooShort;
    case Dictionary::Added::TooLong:
        return SkipReason::TooLong;
    }
    return std::nullopt;
}

/// A few thousand words from all over the list, since it may be sorted.
struct Sample {
    QStringList words;
    QStringList articles; ///< Those that stood before the words.

    [[nodiscard]] qsizetype articlesOf(const Language &language) const
    {
        return std::ranges::count_if(articles, [&](const QString &each) { return language.articles.contains(each); });
    }
};

Sample evenSample(const Table &table, const Columns &columns, const Progress &progress)
{
    constexpr qsizetype sampleSize = 3000;
    Sample sample;
    table.forEachRow([&, next = qsizetype(0)](const Row &row) mutable {
        if (row.offset >= next && !reasonToSkip(row, columns)) {
            next = row.offset + table.size / sampleSize;
            const Entry entry = entryIn(row.cell(columns.word), allArticles());
            if (entry.word.size() <= maxSpelling && isWordOfAnyLanguage(entry.word)) {
                sample.words.emplace_back(entry.word).detach(); // It may point into the row, which is reused.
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
    constexpr Share minArticles{1, 5};
    const qsizetype articles = count(byArticles);
    const bool articlesDecide =
        articles > 1 && articles > count(byWords) && articles > minArticles.of(sample.words.size());
    return articlesDecide ? byArticles : byWords;
}

QStringView wordCell(const Row &row, const Columns &columns)
{
    // In JSON, the secrets may be objects while the further guesses are plain strings, which have no columns.
    const bool isPlainGuess = row.isGuess && row.cell(columns.word).isEmpty();
    return isPlainGuess ? QStringView(row.cells.last()) : row.cell(columns.word);
}

bool isNameOrAbbreviation(QStringView word, const Language &language)
{
    // Every German noun starts with a capital, so there only a later one counts.
    const QStringView letters = word.mid(language.tag == u"de" ? 1 : 0);
    return std::ranges::any_of(letters, [](QChar each) { return each.isUpper(); });
}

QString meaningOf(const Row &row, const Columns &columns)
{
    if (columns.meaningJoiner.isEmpty())
        return columns.meaning < 0 ? QString() : meaningIn(row.cell(columns.meaning));
    QStringList parts = row.cells.mid(columns.meaning);
    parts.removeIf(std::not_fn(isFilled));
    return meaningIn(parts.join(columns.meaningJoiner));
}

/// "February" keeps its capital, unless capitals are the list's style. A long list without meanings is spared the work.
bool keepsCapitals(const Sample &sample, const Columns &columns, const Language &language)
{
    const auto isName = [&](const QString &word) { return isNameOrAbbreviation(word, language); };
    return (columns.meaning != noColumn || sample.words.size() <= classroomSize) &&
           std::ranges::count_if(sample.words, isName) <= maxNames.of(sample.words.size());
}

/// Adds the entry as a new word, or else as a homograph of an earlier one.
Dictionary::Added addEntry(Dictionary &words, const Entry &entry, const QString &meaning)
{
    const auto added = words.add(entry.word, meaning, entry.written);
    const bool saysMore = !meaning.isEmpty() || !entry.article.isEmpty() || entry.isPhrase;
    if (added != Dictionary::Added::Repeat || !saysMore)
        return added;
    const QString spelling = toSpelling(entry.word, words.language());
    const auto index = words.find(toWord(spelling, words.language()));
    const bool isNew = index && words.addHomograph(*index, meaning, entry.written.isEmpty() ? spelling : entry.written);
    return isNew ? Dictionary::Added::Yes : added;
}

/// Counts an entry such as "ice cream" and, if the player wants those, reduces its word to the letters.
void takePhrase(Entry &entry, const Language &language, ReadReport &report)
{
    const QString letters = lettersOfPhrase(entry.word);
    if (letters.isEmpty() || letters.size() > maxLength || isLetters(entry.word, language))
        return;
    ++report.phrases;
    if (report.used.phrases)
        entry = {letters, entry.written.isEmpty() ? meaningIn(entry.word) : entry.written, entry.article, true};
}

void noteSkipped(ReadReport &report, const Row &row, int wordColumn, SkipReason reason)
{
    constexpr int longestExample = 80;
    if (++report.skipped[reason] > classroomSize)
        return;
    const bool isWholeRow = !isFilled(row.cell(wordColumn)) || reason == SkipReason::Heading;
    QString text = meaningIn(isWholeRow ? filledCells(row.cells).join(", ") : row.cell(wordColumn));
    if (text.size() > longestExample)
        text = text.first(text[longestExample].isLowSurrogate() ? longestExample - 1 : longestExample) + u'…';
    report.firstSkipped += {row.line, text, reason};
}

} // namespace

WordList buildList(const Table &table, const ReadOptions &options, NamesAre names, ReadReport report,
                   Progress &progress)
{
    const Columns columns = chooseColumns(firstEntries(table), table, options);
    report.columns = columns.firstCells;
    if (!report.columns.isEmpty()) {
        report.used.column = columns.word;
        report.used.meaningColumn = columns.meaning;
        report.used.header = !columns.header.isEmpty();
    }

    const Sample sample = evenSample(table, columns, progress);
    const Language &language = options.language.isEmpty() ? languageOf(sample) : languageFor(options.language);
    report.used.language = language.tag;
    // Where hardly any entry starts with an article, those that do are phrases: "a priori", "to date".
    constexpr Share minWithArticle{1, 20};
    const bool usesArticles = sample.articlesOf(language) >= minWithArticle.of(sample.words.size());
    const QStringList articles = usesArticles ? language.articles : QStringList();

    const bool showsCapitals = keepsCapitals(sample, columns, language);

    const auto secrets = std::make_shared<Dictionary>(language);
    const auto guesses = std::make_shared<Dictionary>(language);
    constexpr int linesPerProgressStep = 1024;
    table.forEachRow([&](const Row &row) {
        auto reason = reasonToSkip(row, columns);
        if (!reason) {
            Entry entry = entryIn(wordCell(row, columns), articles);
            takePhrase(entry, language, report);
            if (showsCapitals && entry.written.isEmpty() && !entry.word.isLower())
                entry.written = meaningIn(entry.word);
            const bool isName = !row.isGuess && isNameOrAbbreviation(entry.word, language);
            Dictionary &words = row.isGuess || (isName && names == NamesAre::Guesses) ? *guesses : *secrets;
            reason = reasonToSkip(addEntry(words, entry, meaningOf(row, columns)));
            report.names += int(isName && !reason);
        }
        if (reason)
            noteSkipped(report, row, columns.word, *reason);
        if (row.line % linesPerProgressStep == 0)
            progress.percent = int(qint64(100) * row.offset / table.size);
        return !progress.cancelled;
    });
    return {secrets, report, guesses->size() > 0 ? QList<DictionaryPtr>{guesses} : QList<DictionaryPtr>()};
}

} // namespace wordle
