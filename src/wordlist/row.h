#pragma once

#include <QStringList>

#include <cstdint>
#include <functional>

namespace wordle {

/// One record of a list, whatever its format. Cells may borrow their characters from the list's text.
struct Row {
    enum class Kind : std::uint8_t { Entry, Comment, Heading };

    int line = 0;         ///< Where it starts, from 1.
    qsizetype offset = 0; ///< How far into the text it is.
    Kind kind = Kind::Entry;
    QStringList cells;

    [[nodiscard]] QStringView cell(int column) const
    {
        return column >= 0 && column < cells.size() ? QStringView(cells[column]) : QStringView();
    }
};

/// Is given each row that is not blank, and returns whether to go on.
using RowSink = std::function<bool(const Row &)>;

} // namespace wordle
