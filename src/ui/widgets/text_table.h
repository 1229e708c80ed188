#pragma once

#include <QTableWidget>

namespace wordle {

/// A table to read, whose first row is its heading. The column `widest` takes the spare room, and wraps.
[[nodiscard]] QTableWidget *textTable(const QString &name, const QList<QStringList> &rows, int widest, QWidget *parent);

} // namespace wordle
