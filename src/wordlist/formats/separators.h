#pragma once

#include "wordlist/table.h"

// How lines of text are cut into cells. A separator is one of separatorNames(), or any other text.

namespace wordle {

/// A line end, for a separator that is not one character.
[[nodiscard]] QChar delimiterOf(const QString &separator);
/// Whether lines are cut by a rule, rather than wherever some text stands.
[[nodiscard]] bool isCutByRule(const QString &separator);
[[nodiscard]] Table cutBy(const QString &text, const QString &separator);

/// Reduces "This week: crane, slate, and audio." to its three words. Returns what stood before the colon.
QString stripSentence(QStringList &cells);
[[nodiscard]] Table oneRowPerCell(const Table &table, bool isSentence);

/// Whether these are words side by side rather than a table: one line of them, or three columns or more.
[[nodiscard]] bool isSideBySide(const QList<Row> &rows, QChar delimiter);

} // namespace wordle
