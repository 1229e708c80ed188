#pragma once

#include "wordlist/row.h"
#include "wordlist/word_list.h"

namespace wordle {

/// Where a table keeps what.
struct Columns {
    int word = 0;
    int meaning = -1;
    bool meaningIsLast = false; ///< Then further cells are the rest of a meaning that lacked its quotes.
    qsizetype bodyStart = 0;    ///< Rows that are less far into the text are a title or the header.
    QStringList header;         ///< Empty if there is none.
    QStringList firstCells;
};

/// Judges by the first rows, and by the keys if the columns have them. The options overrule it.
[[nodiscard]] Columns chooseColumns(const QList<Row> &sample, const QStringList &keys, const ReadOptions &options);

} // namespace wordle
