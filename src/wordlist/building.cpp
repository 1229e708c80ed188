#include "wordlist/building.h"

#include "core/recognition.h"
#include "wordlist/cells.h"

#include <algorithm>

namespace wordle {
namespace {

constexpr int examplesOfEachReason = 10;
constexpr int longestExample = 80;

std::optional<SkipReason> reasonToPass(const Row &row, const Columns &columns)
{
    if (row.kind == Row::Kind::Comment)
        return SkipReason::Comment;
    // A header comes again where two tables were joined.
    const bool repeatsHeader = columns.header.size() > 1 && row.cells == columns.header;
    if (row.kind == Row::Kind::Heading || row.offset < columns.bodyStart || repeatsHeader)
        return SkipReason::Heading;
    return std::nullopt;
}

std::optional<SkipReason> reasonFor(Dictionary::Added added)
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

/// By a few thousand words from all over the list, since it may be sorted.
const Language &languageOf(const ListSource &source, const Progress &progress)
{
    QStringList sample;
    qsizetype step = 1;
    qsizetype toPass = 0;
    source.split([&](const Row &row) {
        if (toPass-- > 0)
            return true;
        toPass = step - 1;
        if (const QString word = wordIn(row.cell(source.columns.word));
            !reasonToPass(row, source.columns) && word.size() <= maxSpelling && isLetters(word))
            sample += QString(word.constData(), word.size()); // The word may be borrowed from the row.
        if (sample.size() == 4000) {
            for (qsizetype i = 0; i < 2000; ++i)
                sample[i] = sample[2 * i];
            sample.resize(2000);
            step *= 2;
        }
        return !progress.cancelled;
    });
    return recogniseLanguage(sample);
}

QString meaningOf(const Row &row, const ListSource &source)
{
    const int column = source.columns.meaning;
    if (column < 0)
        return {};
    if (!source.columns.meaningIsLast || source.delimiter.isEmpty() || row.cells.size() <= column + 1)
        return meaningIn(row.cell(column));
    QStringList parts = row.cells.mid(column);
    parts.removeIf([](const QString &part) { return trimmedCell(part).isEmpty(); });
    return meaningIn(parts.join(source.delimiter));
}

void noteSkipped(ReadReport &report, const Row &row, int wordColumn, SkipReason reason)
{
    if (++report.skipped[reason] > examplesOfEachReason)
        return;
    QString text = meaningIn(row.cell(wordColumn));
    if (text.isEmpty() || reason == SkipReason::Heading || reason == SkipReason::Comment) {
        QStringList cells;
        for (const QString &cell : row.cells)
            cells += meaningIn(cell);
        cells.removeAll(QString());
        text = cells.join(", ");
    }
    if (text.size() > longestExample)
        text = text.first(text[longestExample].isLowSurrogate() ? longestExample - 1 : longestExample) + u'…';
    report.firstSkipped += {row.line, text, reason};
}

ReadProblem whyNoWords(const ReadReport &report)
{
    const auto isRun = [](const SkippedEntry &entry) {
        return entry.reason == SkipReason::TooLong && entry.text.size() > 2 * maxLength;
    };
    if (std::ranges::any_of(report.firstSkipped, isRun))
        return ReadProblem::RunTogether;
    return report.skipped.isEmpty() ? ReadProblem::Empty : ReadProblem::NoWords;
}

} // namespace

ReadResult buildList(const ListSource &source, const QString &language, Progress &progress)
{
    const auto dictionary =
        std::make_shared<Dictionary>(language.isEmpty() ? languageOf(source, progress) : languageFor(language));
    ReadReport report;
    report.used.language = dictionary->language().tag;
    qsizetype nextUpdate = 0;
    source.split([&](const Row &row) {
        auto reason = reasonToPass(row, source.columns);
        if (!reason)
            reason = reasonFor(dictionary->add(wordIn(row.cell(source.columns.word)), meaningOf(row, source)));
        if (reason)
            noteSkipped(report, row, source.columns.word, *reason);
        if (row.offset >= nextUpdate) {
            progress.percent = int(qint64(100) * row.offset / source.size);
            nextUpdate = row.offset + source.size / 100;
        }
        return !progress.cancelled;
    });
    if (progress.cancelled)
        return ReadProblem::Cancelled;
    progress.percent = 100;
    if (dictionary->size() == 0)
        return whyNoWords(report);
    return WordList{dictionary, report};
}

} // namespace wordle
