#pragma once

#include "wordlist/share.h"
#include "wordlist/word_list.h"

#include <functional>

namespace wordle {

/// One record of a list, whatever its format. Cells may point into the list's text instead of copying it.
struct Row {
    int line = 0;         ///< Where it starts, from 1.
    qsizetype offset = 0; ///< How far into the table it is, in the units of Table::size.
    QStringList cells;
    std::optional<SkipReason> skipped; ///< Set if the format shows that the row is no entry.
    bool isGuess = false;              ///< Its word is accepted, but is never a secret.

    [[nodiscard]] bool hasSeveralCells() const { return cells.size() > 1; }
    [[nodiscard]] QStringView cell(int column) const
    {
        return column >= 0 && column < cells.size() ? QStringView(cells[column]) : QStringView();
    }
};

/// Receives each row that is not blank. Returns false to stop.
using RowSink = std::function<bool(const Row &)>;

/// A file's rows, whatever its format. They are made on demand and not stored, as a list may have millions.
struct Table {
    std::function<void(const RowSink &)> forEachRow; ///< Starts from the first row at each call.
    qsizetype size = 0;                              ///< Where the rows' offsets end.
    QStringList keys;        ///< The columns' names, if the format has them. Then no row is a header.
    QString delimiter;       ///< What stood between the cells, if a meaning may contain it.
    bool hasColumns = false; ///< Known to be a table, so even one column may have a header.
    bool isDeclared = false; ///< The format says what an entry is, so no row is a title.
};

/// A row for each line, whose cells may be in quotes: CSV, TSV or, by default, a plain list.
[[nodiscard]] Table splitLines(const QString &text, QChar delimiter = u'\n', qsizetype mostCells = maxListColumns);

/// The same table, with a change made to each entry.
[[nodiscard]] Table editEntries(Table table, const std::function<void(Row &)> &edit);

/// The first rows that are entries: the sample from which the layout is guessed.
[[nodiscard]] QList<Row> firstEntries(const Table &table);

[[nodiscard]] qsizetype countCells(const QList<Row> &rows, int column, bool (*test)(QStringView));
[[nodiscard]] int widthOf(const QList<Row> &rows);

} // namespace wordle
