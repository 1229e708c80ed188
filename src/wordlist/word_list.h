#pragma once

#include "core/dictionary.h"
#include "core/progress.h"
#include "core/read_options.h"

#include <QCoreApplication>

#include <numeric>
#include <set>
#include <variant>

namespace wordle {

constexpr qint64 maxListBytes = qint64(256) * 1024 * 1024;
constexpr qint64 maxWorkbookBytes =
    maxListBytes / 4; ///< Unpacked. Documents count as workbooks. XML is much slower to read than lines.
constexpr int maxWorkbookNodes = 4'000'000; ///< XML tags, attributes, texts and entities.
constexpr int maxListColumns = 256;         ///< Later columns are ignored.
constexpr int maxUnbrokenBytes = 64 * 1024; ///< The most bytes in a row with no line end, space or other separator.
constexpr int maxSheets = 1000;
constexpr int maxJsonDepth = 64;
constexpr int maxJsonValues = 5'000'000;
constexpr int maxMeaning = 1000;   ///< A longer meaning is cut here, and ends in an ellipsis.
constexpr int classroomSize = 500; ///< A list of up to so many entries can be checked entry by entry.

enum class SkipReason : std::uint8_t {
    Repeat,
    NotLetters,
    TooShort,
    TooLong,
    Comment,
    Heading,
    NotAWord,
    Hidden,
    Unticked
};

/// Whether an entry that was skipped for this reason was meant as a word.
[[nodiscard]] constexpr bool isLost(SkipReason reason)
{
    return reason != SkipReason::Heading && reason != SkipReason::Comment && reason != SkipReason::Unticked;
}

/// A choice that the reader made without being sure. An option that is given is never assumed.
enum class Assumption : std::uint8_t {
    Encoding,
    Sheet,         ///< Another sheet has text too.
    Separator,     ///< It is not on every line, or is a pattern rather than a sign.
    EveryCell,     ///< The words stand side by side, and are no table.
    Header,        ///< Whether the first row is a header or an entry.
    Title,         ///< A row above the entries was left out, though it could be one.
    HeadingPlayed, ///< A row that looks like a heading is played.
    Columns,       ///< Which of them hold the words and the meanings.
    Pairs,         ///< The second of two columns holds meanings, and not more words.
    Language,
};

struct SkippedEntry {
    int line; ///< From 1.
    QString text;
    SkipReason reason;
    QString word; ///< What ReadOptions::broughtBack needs to play it. Empty if it cannot be played.
};

/// How a list was read and what was left out, to be shown to the player.
struct ReadReport {
    /// The options that were given or worked out. Those that the format lacks are unset: only a table has columns and
    /// a header, and only a workbook has a sheet.
    ReadOptions used;
    QStringList columns; ///< For a table, the first cell of each column.
    QMap<SkipReason, int> skipped;
    QList<SkippedEntry> firstSkipped; ///< Up to `classroomSize` for each reason, so all of a short list's.
    QStringList sheets;               ///< A workbook's sheets, or a document's tables and its other text, by name.
    bool isDocument = false;
    bool hasOwnCells = false;  ///< The format marks its cells, so there is no separator to choose.
    bool isSideBySide = false; ///< Every cell was read as a word.
    int names = 0;             ///< How many of the words are names or abbreviations.
    int phrases = 0;           ///< How many entries ReadOptions::phrases brings back, or would if it were set.

    std::set<Assumption> assumed;
    QString firstRow;      ///< The row that Assumption::Header is about.
    QString title;         ///< The row that Assumption::Title is about.
    QString heading;       ///< The row that Assumption::HeadingPlayed is about.
    QString otherLanguage; ///< The tag of a likely one, if the language was assumed.

    [[nodiscard]] int skippedCount() const { return std::accumulate(skipped.begin(), skipped.end(), 0); }
    /// Those of them that were meant as words.
    [[nodiscard]] int lostCount() const;
};

struct WordList {
    DictionaryPtr dictionary; ///< The secrets.
    ReadReport report;
    QList<DictionaryPtr> guesses; ///< Further words that are accepted.

    /// Takes all words of another list as guesses.
    void addAsGuesses(const WordList &other) { guesses << other.dictionary << other.guesses; }

    /// Whether so many entries are unusable that the list may have been misread.
    [[nodiscard]] bool skippedMuch() const;
    /// Whether the player should see how the list was read: something was assumed, or much was skipped.
    [[nodiscard]] bool isDoubtful() const;

    Q_DECLARE_TR_FUNCTIONS(WordList)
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
    Workbook, ///< One that is damaged, locked or of another format.
    Document, ///< Likewise.
    Image,
    Binary,
    Cancelled,
    UnknownEncoding,
    NoSuchSheet,
};

using ReadResult = std::variant<WordList, ReadProblem>;

[[nodiscard]] ReadResult readListFile(const QString &path, const ReadOptions &options, Progress &progress);
/// Like readListFile(), but a list without words is no problem, so that its report can be shown and the options
/// corrected.
[[nodiscard]] ReadResult previewListFile(const QString &path, const ReadOptions &options, Progress &progress);
[[nodiscard]] ReadResult readList(const QByteArray &bytes, const ReadOptions &options, Progress &progress);

[[nodiscard]] QStringList encodingNames();
[[nodiscard]] QStringList separatorNames();

// These texts are here, and not with the interface, because the window and the command line both show them.

/// The cause, and what to do instead. It does not name the file.
[[nodiscard]] QString describe(ReadProblem problem);
/// A short label: "Repeated".
[[nodiscard]] QString describe(SkipReason reason);

} // namespace wordle
