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

/// The player's ticks, which go by the tiles so that they outlast an edit of the file.
Dictionary dictionaryOf(const QStringList &words, const Language &language)
{
    Dictionary dictionary(language);
    for (const QString &word : words)
        dictionary.add(isLetters(word, language) ? word : lettersOfPhrase(word));
    return dictionary;
}

bool isAmong(const QString &word, const Dictionary &words)
{
    return words.size() > 0 && word.size() <= maxSpelling && words.find(toWord(word, words.language()));
}

/// Takes a table's rows one by one.
struct Builder {
    const Language &language;
    const Columns &columns;
    ReadReport &report;
    QStringList articles;
    bool showsCapitals;
    NamesAre names;
    std::shared_ptr<Dictionary> secrets = std::make_shared<Dictionary>(language);
    std::shared_ptr<Dictionary> guesses = std::make_shared<Dictionary>(language);
    Dictionary leftOut = dictionaryOf(report.used.leftOut, language);
    Dictionary broughtBack = dictionaryOf(report.used.broughtBack, language);

    void take(const Row &row)
    {
        auto reason = reasonToSkip(row, columns);
        if (!reason || (broughtBack.size() > 0 && isAmong(playableWordOf(row), broughtBack)))
            reason = add(row);
        if (reason)
            noteSkipped(row, *reason);
    }

    std::optional<SkipReason> add(const Row &row)
    {
        Entry entry = entryIn(wordCell(row, columns), articles);
        if (!entry.isBare)
            takePhrase(entry);
        if (isAmong(entry.word, leftOut))
            return SkipReason::Unticked;
        if (showsCapitals && entry.written.isEmpty() && !entry.word.isLower())
            entry.written = meaningIn(entry.word);
        const bool isName = !row.isGuess && isNameOrAbbreviation(entry.word, language);
        Dictionary &words = row.isGuess || (isName && names == NamesAre::Guesses) ? *guesses : *secrets;
        const auto reason = reasonToSkip(addEntry(words, entry, meaningOf(row, columns)));
        report.names += int(isName && !reason);
        return reason;
    }

    /// Counts an entry such as "ice cream" and, if the player wants it, reduces its word to the letters.
    void takePhrase(Entry &entry)
    {
        const QString letters = lettersOfPhrase(entry.word);
        if (letters.isEmpty() || letters.size() > maxLength || isLetters(entry.word, language))
            return;
        ++report.phrases;
        if (report.used.phrases || isAmong(letters, broughtBack))
            entry = {letters, entry.written.isEmpty() ? meaningIn(entry.word) : entry.written, entry.article, true};
    }

    /// What the row would play if it were an entry, or nothing.
    [[nodiscard]] QString playableWordOf(const Row &row) const
    {
        const QString text = entryIn(wordCell(row, columns), articles).word.left(2 * maxSpelling);
        const QString word = isLetters(text, language) ? text : lettersOfPhrase(text);
        return isPlayable(word, language) ? toSpelling(word, language) : QString();
    }

    void noteSkipped(const Row &row, SkipReason reason)
    {
        if (++report.skipped[reason] > classroomSize)
            return;
        const bool isWholeRow = !isFilled(row.cell(columns.word)) || reason == SkipReason::Heading;
        const QString text = shortened(isWholeRow ? filledCells(row.cells).join(", ") : row.cell(columns.word));
        const bool mayComeBack = reason != SkipReason::Repeat && reason != SkipReason::TooLong;
        QString word = mayComeBack ? playableWordOf(row) : QString();
        word.detach(); // It may point into the list's text.
        report.firstSkipped += {row.line, text, reason, word};
    }
};

} // namespace

WordList buildList(const Table &table, const ReadOptions &options, NamesAre names, ReadReport report,
                   Progress &progress)
{
    const QList<Row> firstRows = firstEntries(table);
    const Columns columns = chooseColumns(firstRows, table, options);
    report.columns = columns.firstCells;
    if (!report.columns.isEmpty()) {
        report.used.column = columns.word;
        report.used.meaningColumn = columns.meaning;
        if (table.keys.isEmpty())
            report.used.header = !columns.header.isEmpty();
    }

    const Sample sample = evenSample(table, columns, progress);
    const Language &language =
        options.language.isEmpty() ? languageOfList(sample, report) : languageFor(options.language);
    report.used.language = language.tag;
    noteAssumptions(firstRows, table, columns, options, report);

    // Where hardly any entry starts with an article, those that do are phrases: "a priori", "to date".
    constexpr Share minWithArticle{1, 20};
    const bool usesArticles = sample.articlesOf(language) >= minWithArticle.of(sample.words.size());
    Builder builder{.language = language,
                    .columns = columns,
                    .report = report,
                    .articles = usesArticles ? language.articles : QStringList(),
                    .showsCapitals = keepsCapitals(sample, columns, language),
                    .names = names};
    constexpr int linesPerProgressStep = 1024;
    table.forEachRow([&](const Row &row) {
        builder.take(row);
        if (row.line % linesPerProgressStep == 0)
            progress.percent = int(qint64(100) * row.offset / table.size);
        return !progress.cancelled;
    });
    return {builder.secrets, report,
            builder.guesses->size() > 0 ? QList<DictionaryPtr>{builder.guesses} : QList<DictionaryPtr>()};
}

} // namespace wordle
