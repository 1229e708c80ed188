#pragma once

#include "core/progress.h"
#include "wordlist/row.h"

#include <optional>

namespace wordle {

/// What has to be known of a whole JSON text before its rows can be told.
struct JsonShape {
    qsizetype start = 0;    ///< Past a program's "const words =".
    bool hasArrays = false; ///< Then values outside them, such as a title, are not words.
    bool manyRoots = false; ///< JSON Lines: each object is a row.
    bool keyed = false;     ///< {"crane": {"meaning": …}, …}: each member is a row, with its key first.
    bool tuples = false;    ///< [["crane", "a bird"], …]: each inner array is a row.
};

[[nodiscard]] bool looksLikeJson(QStringView text);

/// Nothing if the JSON is damaged, or the work is cancelled.
[[nodiscard]] std::optional<JsonShape> shapeOfJson(QStringView text, const Progress &progress);

/// Objects are rows, with a column for each key. Returns the keys of the columns that were met.
QStringList splitJson(QStringView text, const JsonShape &shape, const RowSink &sink);

} // namespace wordle
