#include "wordlist/word_list.h"

#include "wordlist/steps.h"

#include <QFile>
#include <QFileInfo>

// The steps: detect the format, have its reader split the file into rows, choose the columns, build the dictionary.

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
    if (checkIsOfficeFile(bytes, path, options))
        return readOfficeFile(bytes, options, report);
    if (auto stems = readHunspell(bytes, path, options, report))
        return *stems;
    const QString text = decode(bytes, options.encoding, report);
    if (auto values = options.separator.isEmpty() ? readJson(text) : std::nullopt)
        return *values;
    if (auto notes = readAnki(text))
        return *notes;
    const bool isNamedAsTable =
        path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
    return readLines(withCardsOnLines(text), isNamedAsTable, options, report);
}

/// Turns a list without words into the problem that best explains it.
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

/// The bytes come from a function so that they can be freed before the dictionary grows.
ReadResult readFrom(const std::function<QByteArray()> &bytes, const QString &path, const ReadOptions &options,
                    Progress &progress)
{
    try {
        ReadReport report{.used = {.noNames = options.noNames,
                                   .phrases = options.phrases,
                                   .leftOut = options.leftOut,
                                   .broughtBack = options.broughtBack}};
        const Table table = readTable(bytes(), path, options, report);

        WordList list = buildList(table, options, NamesAre::Secrets, report, progress);
        if (list.report.names > maxNames.of(list.dictionary->size()))
            list.report.names = 0;
        if (options.noNames && list.report.names > 0)
            list = buildList(table, options, NamesAre::Guesses, report, progress);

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
    int lost = 0;
    for (const auto &[reason, count] : skipped.asKeyValueRange())
        lost += isLost(reason) ? count : 0;
    return lost;
}

bool WordList::skippedMuch() const
{
    const int unusable = report.skipped.value(SkipReason::NotLetters) + report.skipped.value(SkipReason::TooShort) +
                         report.skipped.value(SkipReason::TooLong);
    constexpr int alwaysTolerated = 2;
    constexpr Share tolerated{1, 4};
    return unusable > alwaysTolerated && unusable > tolerated.of(dictionary->size());
}

bool WordList::isDoubtful() const
{
    return !report.assumed.empty() || skippedMuch();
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

QString describe(ReadProblem problem)
{
    switch (problem) {
    case ReadProblem::Missing:
        return WordList::tr("The file does not exist. It may have been moved or renamed.");
    case ReadProblem::Unreadable:
        return WordList::tr("The file cannot be read. Check that you may open it, and close it in other programs.");
    case ReadProblem::Folder:
        return WordList::tr("This is a folder. Choose a file inside it.");
    case ReadProblem::NotAFile:
        return WordList::tr("This is a pipe or a device. Save the words in a file first.");
    case ReadProblem::TooLarge:
        return WordList::tr("The list is too large for the game, or for the memory that is free. A file may have 256 "
                            "MiB, and a workbook about 100,000 rows. Split it.");
    case ReadProblem::Empty:
        return WordList::tr("The list is empty. Write one word on each line.");
    case ReadProblem::NoWords:
        return WordList::tr(
            "No playable words were found. A word has 2 to 15 letters and nothing else. Write one on each line.");
    case ReadProblem::RunTogether:
        return WordList::tr(
            "The words run together, with no separator between them. Put each word on a line of its own.");
    case ReadProblem::LineTooLong:
        return WordList::tr(
            "A line is too long: it has over 65,536 bytes without a separator. Put each word on a line of its own.");
    case ReadProblem::BadJson:
        return WordList::tr("The JSON is damaged, cut short or nested over 64 levels deep. Save it as an array of "
                            "words, such as [\"crane\", \"slate\"].");
    case ReadProblem::Workbook:
        return WordList::tr("This workbook is damaged, has a password or is of another format. Save it as .xlsx, .ods "
                            "or CSV, or paste its cells into the game.");
    case ReadProblem::Document:
        return WordList::tr("This document is damaged, has a password or is of another format. Save it as .docx, .odt "
                            "or plain text, or paste its words into the game.");
    case ReadProblem::Image:
        return WordList::tr("This is an image. Type the words into a text file, one on each line.");
    case ReadProblem::Binary:
        return WordList::tr(
            "This is not a text file. If it is an archive, unpack it; otherwise save the words as plain text or CSV.");
    case ReadProblem::Cancelled:
        return WordList::tr("Reading was cancelled.");
    case ReadProblem::UnknownEncoding:
        return WordList::tr("The text’s encoding is not known. Choose one, or save the file as UTF-8.");
    case ReadProblem::NoSuchSheet:
        return WordList::tr("The workbook has no such sheet. Choose another.");
    }
    return {};
}

QString describe(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Repeat:
        return WordList::tr("Repeated");
    case SkipReason::NotLetters:
        return WordList::tr("Not letters alone");
    case SkipReason::TooShort:
        return WordList::tr("Too short");
    case SkipReason::TooLong:
        return WordList::tr("Too long");
    case SkipReason::Comment:
        return WordList::tr("Comment");
    case SkipReason::Heading:
        return WordList::tr("Title or header");
    case SkipReason::NotAWord:
        return WordList::tr("Not a word by itself");
    case SkipReason::Hidden:
        return WordList::tr("Hidden row");
    case SkipReason::Unticked:
        return WordList::tr("Left out by you");
    }
    return {};
}

} // namespace wordle
