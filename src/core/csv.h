#pragma once

#include <QStringList>

namespace wordle {

/// Rows for a spreadsheet. A cell that looks like a formula gets an apostrophe before it, and so stays text.
[[nodiscard]] QString toCsv(const QList<QStringList> &rows, QChar separator);

} // namespace wordle
