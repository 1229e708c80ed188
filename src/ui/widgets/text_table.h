#pragma once

#include <QWidget>

namespace wordle {

/// A table to read, whose first row is its heading. The column `widest` takes the spare room, and wraps.
[[nodiscard]] QWidget *textTable(const QString &name, const QList<QStringList> &rows, int widest, QWidget *parent);

} // namespace wordle
