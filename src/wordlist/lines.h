#pragma once

#include "wordlist/row.h"

namespace wordle {

/// How the lines of a text are cut into cells.
struct LineFormat {
    enum class Style : std::uint8_t {
        Plain,     ///< A line is one cell.
        Delimited, ///< Cells between delimiters, in quotes if need be: CSV and TSV.
        Flowing,   ///< As Delimited, but every cell is a word of its own.
        Numbered,  ///< "1. crane 2. slate"
        Glossed,   ///< "crane - a tall bird"
        Counted,   ///< "crane 1520", or "1 crane"
        Hunspell,  ///< "crane/SM", below a line with the number of stems.
    };

    Style style = Style::Plain;
    QChar delimiter = u'\n';
};

void splitLines(QStringView text, LineFormat format, const RowSink &sink);

/// The format in which the first lines give the most words.
[[nodiscard]] LineFormat guessLineFormat(QStringView text, bool mayFlow);

/// The first rows that are entries, by which a list is judged. `split` is called with a sink.
[[nodiscard]] QList<Row> sampleRows(const std::function<void(const RowSink &)> &split);

} // namespace wordle
