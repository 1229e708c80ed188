#pragma once

#include <QString>

namespace wordle {

/// Without the spaces and invisible characters at its ends.
[[nodiscard]] QStringView trimmedCell(QStringView cell);

/// The word that a cell holds: without a bullet or number before it, quotes around it, or a comment after it.
[[nodiscard]] QString wordIn(QStringView cell);

/// Where the colon of "This week: crane" is, or -1.
[[nodiscard]] qsizetype endOfLeadIn(QStringView cell);

/// The last item of "crane, slate, and audio." without its "and" and its full stop.
[[nodiscard]] QStringView bareLastItem(QStringView cell);

/// The text of a meaning, on one line.
[[nodiscard]] QString meaningIn(QStringView cell);

/// Whether the cell holds one word, of two letters or more.
[[nodiscard]] bool holdsWord(QStringView cell);

/// Whether it is mostly letters, unlike a number, a date or a code.
[[nodiscard]] bool holdsText(QStringView cell);

[[nodiscard]] bool holdsNumber(QStringView cell);

enum class Label : std::uint8_t { None, Word, Meaning, Other };

/// What this cell would say of its column if it were in a header.
[[nodiscard]] Label labelOf(QStringView cell);

} // namespace wordle
