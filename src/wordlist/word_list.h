#pragma once

#include "core/dictionary.h"
#include "core/progress.h"

#include <variant>

namespace wordle {

constexpr qint64 maxListBytes = qint64(256) * 1024 * 1024;
constexpr int maxListColumns = 256;         ///< Later columns are passed over.
constexpr int maxUnbrokenBytes = 64 * 1024; ///< The most bytes in a row with no line end, space or other separator.
constexpr int maxJsonDepth = 64;
constexpr int maxMeaning = 1000; ///< A longer meaning is cut here, and ends in an ellipsis.

/// How to read a list. What is left unset is worked out from the text.
struct ReadOptions {
    QString encoding;          ///< One of encodingNames().
    QString language;          ///< A tag for languageFor().
    std::optional<int> column; ///< The words' column, from 0.
    std::optional<bool> header;

    bool operator==(const ReadOptions &) const = default;
};

enum class SkipReason : std::uint8_t { Repeat, NotLetters, TooShort, TooLong, Comment, Heading };

struct SkippedEntry {
    int line; ///< From 1.
    QString text;
    SkipReason reason;
};

/// What was decided and what was left out, so that nothing happens in silence.
struct ReadReport {
    ReadOptions used;    ///< The column and header are set only for a table.
    QStringList columns; ///< For a table, the first cell of each column.
    QMap<SkipReason, int> skipped;
    QList<SkippedEntry> firstSkipped;

    [[nodiscard]] int skippedCount() const;
};

struct WordList {
    DictionaryPtr dictionary;
    ReadReport report;
};

enum class ReadProblem : std::uint8_t {
    Missing,
    Unreadable,
    Folder,
    NotAFile, ///< A pipe or a device.
    TooLarge,
    Empty,
    NoWords,
    RunTogether, ///< Letters with nothing between the words.
    LineTooLong,
    BadJson,
    Workbook,
    Document,
    Image,
    Binary,
    Cancelled,
};

using ReadResult = std::variant<WordList, ReadProblem>;

[[nodiscard]] ReadResult readListFile(const QString &path, const ReadOptions &options, Progress &progress);
[[nodiscard]] ReadResult readList(const QByteArray &bytes, const ReadOptions &options, Progress &progress);

[[nodiscard]] QStringList encodingNames();

// The window and the command line say the same, so these two are worded here, and translated.

/// The cause, and what to do instead. It does not name the file.
[[nodiscard]] QString describe(ReadProblem problem);
/// A short label: "Repeated".
[[nodiscard]] QString describe(SkipReason reason);

} // namespace wordle
