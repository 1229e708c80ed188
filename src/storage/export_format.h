#pragma once

#include "storage/transfer.h"

namespace wordle {

/// Version 2 only added fields, each of which may be absent, so version 1 is read by the same code.
constexpr int exportVersion = 2;
constexpr qint64 maxImportBytes = qint64(128) * 1024 * 1024;
constexpr int maxImportGames = 1'000'000;
constexpr int maxImportTotals = 1000;
constexpr int maxGameBytes = 256 * 1024;
constexpr int maxImportDepth = 1024;

/// What stands before the games of an export, and after them.
[[nodiscard]] QByteArray exportOpening();
[[nodiscard]] QByteArray exportClosing(const QList<BroughtTotals> &totals = {});

/// Checks all of an export but its games, and returns the JSON of each, as views of `bytes`. `totals` receives any
/// brought-in totals.
[[nodiscard]] std::variant<QList<QByteArrayView>, TransferProblem> splitExport(const QByteArray &bytes,
                                                                               QList<BroughtTotals> *totals = nullptr);

} // namespace wordle
