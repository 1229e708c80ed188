#include "wordlist/file_checks.h"

#include "wordlist/decoding.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

constexpr qint64 readingBlock = 1024 * 1024;
constexpr qsizetype telltaleBytes = 4096;

bool hasAnyOf(QByteArrayView bytes, std::initializer_list<const char *> parts)
{
    return std::ranges::any_of(parts, [bytes](const char *part) { return bytes.contains(QByteArrayView(part)); });
}

bool startsWithAnyOf(QByteArrayView bytes, std::initializer_list<const char *> starts)
{
    return std::ranges::any_of(starts, [bytes](const char *start) { return bytes.startsWith(QByteArrayView(start)); });
}

/// Office files are containers, told apart by the names of their parts.
ReadProblem kindOfContainer(QByteArrayView bytes)
{
    const QByteArray oldWordStream("W\0o\0r\0d\0D\0o\0c", 13);
    if (bytes.startsWith("PK") && hasAnyOf(bytes, {"xl/w", "xl/_rels", "opendocument.spreadsheet", "Index/Tables"}))
        return ReadProblem::Workbook;
    if (hasAnyOf(bytes, {"word/", "ppt/", "opendocument", "epub+zip", "Index/Document"}) ||
        bytes.contains(oldWordStream))
        return ReadProblem::Document;
    return bytes.startsWith("PK") ? ReadProblem::Binary : ReadProblem::Workbook;
}

bool isImage(QByteArrayView head)
{
    return startsWithAnyOf(head, {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "BM", "II*", "MM"}) ||
           hasAnyOf(head.first(std::min<qsizetype>(head.size(), 16)), {"WEBP", "ftyphei", "ftypmif", "ftypavif"});
}

std::optional<ReadProblem> kindOfMarkup(const QString &head)
{
    static const QRegularExpression markup(R"(^\s*(%PDF-|%!PS|\{\\rtf|<(\?xml|!doctype|html|table|svg)\b))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!markup.match(head).hasMatch())
        return std::nullopt;
    if (head.contains("<svg"))
        return ReadProblem::Image;
    return head.contains("office:spreadsheet") || head.contains("office:excel") ? ReadProblem::Workbook
                                                                                : ReadProblem::Document;
}

std::optional<ReadProblem> kindOfOtherFile(QByteArrayView bytes, const ReadOptions &options)
{
    if (startsWithAnyOf(bytes, {"PK\3\4", "\xD0\xCF\x11\xE0\xA1\xB1"}))
        return kindOfContainer(bytes);
    const QByteArrayView head = bytes.first(std::min(bytes.size(), telltaleBytes));
    const QString text = decode(head, options.encoding).text;
    if (const auto kind = kindOfMarkup(text))
        return kind;
    const auto controls = std::ranges::count_if(text, [](QChar each) { return each < u' ' && !each.isSpace(); });
    if (controls <= 2 + text.size() / 50 && !head.startsWith("\x1F\x8B"))
        return std::nullopt;
    // A wrong choice of encoding must not make a list a binary file, which could then not be corrected.
    if (!options.encoding.isEmpty())
        return kindOfOtherFile(bytes, {});
    return isImage(head) ? ReadProblem::Image : ReadProblem::Binary;
}

std::optional<ReadProblem> problemWithLongRun(QByteArrayView bytes)
{
    const auto isSeparator = [](char byte) {
        return std::string_view("\n\r\t ,;|").find(byte) != std::string_view::npos;
    };
    const auto couldBeLetter = [](char byte) {
        return quint8(byte) >= 128 || QChar::fromLatin1(byte).isLetter() || byte == 0;
    };
    // Only the last separator within reach matters, so most bytes are never looked at.
    for (qsizetype start = 0; bytes.size() - start > maxUnbrokenBytes;) {
        const QByteArrayView reach = bytes.sliced(start, maxUnbrokenBytes + 1);
        const auto last = std::ranges::find_if(reach.rbegin(), reach.rend(), isSeparator);
        if (last == reach.rend() && startsWithAnyOf(reach, {"[[", "[{", "{\""}))
            return ReadProblem::BadJson;
        if (last == reach.rend())
            return std::ranges::all_of(reach, couldBeLetter) ? ReadProblem::RunTogether : ReadProblem::LineTooLong;
        start += reach.rend() - last;
    }
    return std::nullopt;
}

std::optional<ReadProblem> problemWithPath(const QFileInfo &info)
{
    if (!info.exists())
        return ReadProblem::Missing;
    if (info.isDir())
        return ReadProblem::Folder;
    if (!info.isFile())
        return ReadProblem::NotAFile; // Merely opening a pipe would wait for its writer.
    if (info.size() > maxListBytes)
        return ReadProblem::TooLarge;
    return std::nullopt;
}

} // namespace

std::optional<ReadProblem> problemWithBytes(QByteArrayView bytes, const ReadOptions &options)
{
    if (bytes.size() > maxListBytes)
        return ReadProblem::TooLarge;
    const auto kind = kindOfOtherFile(bytes, options);
    return kind ? kind : problemWithLongRun(bytes);
}

std::variant<QByteArray, ReadProblem> loadBytes(const QString &path, const ReadOptions &options, Progress &progress)
{
    if (const auto problem = problemWithPath(QFileInfo(path)))
        return *problem;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadProblem::Unreadable;
    if (file.isSequential())
        return ReadProblem::NotAFile;
    QByteArray bytes = file.read(readingBlock);
    if (!file.atEnd()) {
        if (const auto problem = problemWithBytes(bytes, options))
            return *problem;
        bytes.reserve(std::min(file.size(), maxListBytes));
    }
    while (!file.atEnd() && file.error() == QFile::NoError && bytes.size() <= maxListBytes) {
        if (progress.cancelled)
            return ReadProblem::Cancelled;
        const QByteArray block = file.read(readingBlock);
        if (block.isEmpty())
            break;
        bytes += block;
    }
    if (file.error() != QFile::NoError)
        return ReadProblem::Unreadable;
    return bytes;
}

} // namespace wordle
