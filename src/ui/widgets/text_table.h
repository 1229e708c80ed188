#pragma once

#include <QWidget>

#include <optional>

namespace wordle {

/// A table to read, whose first row is its heading. The column `widest` takes the spare room, and wraps. Without one,
/// the table scrolls sideways.
[[nodiscard]] QWidget *textTable(const QString &name, const QList<QStringList> &rows, std::optional<int> widest,
                                 QWidget *parent);

} // namespace wordle
