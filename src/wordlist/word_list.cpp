#include "wordlist/word_list.h"

#include "wordlist/steps.h"

#include <QFile>
#include <QFileInfo>

// The steps: tell the kind of file, have its reader make rows of it, choose the columns, build the dictionary.

namespace wordle {
namespace {

QByteArray loadBytes(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw ReadProblem::Missing;
    if (!info.isFile()) // Merely opening a pipe would wait for its writer.
        throw info.isDir() ? ReadProblem::Folder : ReadProblem::NotAFile;
    if (info.size() > maxListBytes)
        throw ReadProblem::TooLarge;
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw ReadProblem::Unreadable;
    return bytes;
}

Table readTable(const QByteArray &bytes, const QString &path, const ReadOptions &options, ReadReport &report)
{
    if (bytes.size() > maxListBytes)
        throw ReadProblem::TooLarge;
    if (checkIsWorkbook(bytes, path, options))
        return readWorkbook(bytes, options, report);
    if (auto stems = readHunspell(bytes, path, options, report))
        return *stems;
    const QString text = decode(bytes, options.encoding, report);
    if (auto values = readJson(text))
        return *values;
    if (auto notes = readAnki(text))
        return *notes;
    const bool isNamedAsTable =
        path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
    return readLines(withCardsOnLines(text), isNamedAsTable, options, report);
}

ReadResult requireWords(ReadResult result, const ReadOptions &options)
{
    const auto *list = std::get_if<WordList>(&result);
    if (list == nullptr || list->dictionary->size() > 0)
        return result;
    const ReadReport &report = list->report;
    if (options.sheet && report.used.sheet >= report.sheets.size())
        return ReadProblem::NoSuchSheet;
    for (const SkippedEntry &entry : report.firstSkipped)
        if (entry.reason == SkipReason::TooLong && entry.text.size() > 2 * maxLength)
            return ReadProblem::RunTogether;
    return report.skipped.isEmpty() ? ReadProblem::Empty : ReadProblem::NoWords;
}

/// The bytes are fetched here, so that they are let go before the dictionary grows.
ReadResult readFrom(const std::function<QByteArray()> &bytes, const QString &path, const ReadOptions &options,
                    Progress &progress)
{
    try {
        ReadReport report{.used = {.noNames = options.noNames}};
        const Table table = readTable(bytes(), path, options, report);
        WordList list = buildList(table, options, false, report, progress);
        // Where nearly every word has a capital, that is how the list is written.
        if (list.report.names > list.dictionary->size() * qint64(9) / 10)
            list.report.names = 0;
        if (options.noNames && list.report.names > 0)
            list = buildList(table, options, true, report, progress);

        if (progress.cancelled)
            return ReadProblem::Cancelled;
        progress.percent = 100;
        return list;
    } catch (const ReadProblem problem) {
        return problem;
    } catch (const std::bad_alloc &) {
        return ReadProblem::TooLarge;
    }
}

} // namespace

int ReadReport::lostCount() const
{
    return skippedCount() - skipped.value(SkipReason::Heading) - skipped.value(SkipReason::Comment);
}

bool WordList::isDoubtful() const
{
    const int unusable =
        report.lostCount() - report.skipped.value(SkipReason::Repeat) - report.skipped.value(SkipReason::NotAWord);
    return report.isEncodingAssumed || report.isLayoutAssumed || (unusable > 2 && unusable > dictionary->size() / 4);
}

ReadResult readListFile(const QString &path, const ReadOptions &options, Progress &progress)
{
    return requireWords(previewListFile(path, options, progress), options);
}

ReadResult previewListFile(const QString &path, const ReadOptions &options, Progress &progress)
{
    return readFrom([&path] { return loadBytes(path); }, path, options, progress);
}

ReadResult readList(const QByteArray &bytes, const ReadOptions &options, Progress &progress)
{
    return requireWords(readFrom([&bytes] { return bytes; }, {}, options, progress), options);
}

} // namespace wordle
