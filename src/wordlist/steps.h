#pragma once

#include "wordlist/table.h"

// The steps of reading, with one reader for each kind of file. Each notes its choices in the report, and throws a
// ReadProblem if it cannot go on. A `path` is empty for bytes that did not come from a file.

namespace wordle {

/// Whether the file is a workbook or a document rather than text. Throws for any other kind of file.
[[nodiscard]] bool checkIsOfficeFile(const QByteArray &bytes, const QString &path, const ReadOptions &options);

/// UTF-8, UTF-16 or UTF-32 where the first bytes show it, or else none.
[[nodiscard]] QString unicodeEncoding(QByteArrayView bytes);

/// Detects the encoding unless `wanted` names one, and notes it in the report. Invalid bytes become U+FFFD.
[[nodiscard]] QString decode(QByteArrayView bytes, const QString &wanted, ReadReport &report);

[[nodiscard]] Table readOfficeFile(const QByteArray &bytes, const ReadOptions &options, ReadReport &report);
[[nodiscard]] Table readLines(const QString &text, bool hasColumns, const ReadOptions &options, ReadReport &report);

// These return nullopt if the file is not of their kind.

[[nodiscard]] std::optional<Table> readHunspell(const QByteArray &bytes, const QString &path,
                                                const ReadOptions &options, ReadReport &report);
[[nodiscard]] std::optional<Table> readJson(const QString &text);
[[nodiscard]] std::optional<Table> readAnki(const QString &text);

/// Gives each card of a Quizlet export a line of its own. Other text stays as it is.
[[nodiscard]] QString withCardsOnLines(QString text);

/// How sure it is that a table's first row is a header. It is taken as one from `Likely` on.
enum class HeaderIs : std::uint8_t { Absent, Possible, Likely, Sure };

[[nodiscard]] HeaderIs judgeHeader(const Row &row, const QList<Row> &below);

/// "Beast,Home" above "crane,marsh". So is "Tuesday,Dienstag" above "cheese,Käse", which is an entry.
[[nodiscard]] bool hasCapitalsOfHeader(const Row &row, const QList<Row> &below);

/// The index of the first row below a table's title, or 0.
[[nodiscard]] qsizetype firstRowAfterTitle(const QList<Row> &rows);

/// Which columns hold the words and the meanings, and where a table's entries start.
struct Columns {
    int word = 0;
    int meaning = noColumn;
    QString meaningJoiner;   ///< If set, later cells are part of an unquoted meaning, and are joined with it.
    qsizetype bodyStart = 0; ///< Rows at a smaller offset are a title or the header.
    QStringList header;      ///< Empty if there is none.
    QStringList firstCells;  ///< Empty for a plain list.
    HeaderIs firstRow = HeaderIs::Absent;
};

/// Guesses from the first rows and from the names of the columns, unless the options decide.
[[nodiscard]] Columns chooseColumns(const QList<Row> &sample, const Table &table, const ReadOptions &options);

/// Notes every choice of rows and columns that is not one of the plain cases.
void noteAssumptions(const QList<Row> &sample, const Table &table, const Columns &columns, const ReadOptions &options,
                     ReadReport &report);

/// A few thousand words from all over the list, since it may be sorted.
struct Sample {
    QStringList words;
    QStringList articles; ///< Those that stood before the words.

    [[nodiscard]] qsizetype articlesOf(const Language &language) const;
};

/// Detects a list's language: by its letters and, where several languages share them, by its words and articles.
[[nodiscard]] const Language &languageOfList(const Sample &sample, ReadReport &report);

/// Whether the language's built-in lists have most of these words.
[[nodiscard]] bool knowsMostOf(const QStringList &words, const Language &language);

/// If more of the words have a capital, that is the list's style and does not mark names.
constexpr Share maxNames{9, 10};

/// What becomes of names and abbreviations.
enum class NamesAre : std::uint8_t { Secrets, Guesses };

/// The last step: puts the rows' words in dictionaries, and counts the other rows.
[[nodiscard]] WordList buildList(const Table &table, const ReadOptions &options, NamesAre names, ReadReport report,
                                 Progress &progress);

} // namespace wordle
