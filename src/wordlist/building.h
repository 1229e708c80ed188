#pragma once

#include "wordlist/columns.h"

namespace wordle {

/// A list whose format is settled.
struct ListSource {
    std::function<void(const RowSink &)> split; ///< Gives all rows, from the start, each time that it is called.
    qsizetype size = 0;                         ///< Of the text, which the rows' offsets run through.
    Columns columns;
    QString delimiter; ///< What stood between the cells, if that was text.
};

/// Puts the rows' words in a dictionary, and counts the others. `language` is a tag, or empty to recognise it.
[[nodiscard]] ReadResult buildList(const ListSource &source, const QString &language, Progress &progress);

} // namespace wordle
