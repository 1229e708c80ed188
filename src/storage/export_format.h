#pragma once

#include "storage/transfer.h"

namespace wordle {

constexpr int exportVersion = 1;
constexpr qint64 maxImportBytes = qint64(128) * 1024 * 1024;
constexpr int maxImportGames = 1'000'000;
constexpr int maxGameBytes = 256 * 1024;

/// What stands before the games of an export, and after them.
[[nodiscard]] QByteArray exportOpening();
[[nodiscard]] QByteArray exportClosing();

/// Checks all of an export but its games, and returns the JSON of each, as views of `bytes`.
[[nodiscard]] std::variant<QList<QByteArrayView>, TransferProblem> splitExport(const QByteArray &bytes);

} // namespace wordle
