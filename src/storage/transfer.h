#pragma once

#include "storage/history.h"

#include <variant>

namespace wordle {

enum class TransferProblem : std::uint8_t {
    CannotRead,
    CannotWrite, ///< The export file or, for an import, the history.
    TooLarge,
    NotAnExport,
    Damaged, ///< It is an export, but a game in it is not valid.
    Newer,
    Cancelled,
};

/// How many games were written, or were new or newer to the history.
using TransferResult = std::variant<int, TransferProblem>;

// These take long, and open the history for themselves, so that they can run on another thread.

[[nodiscard]] TransferResult exportHistory(const QString &historyPath, const QString &file, Progress &progress);

/// Merges without duplicates. A file with anything wrong in it changes nothing.
[[nodiscard]] TransferResult importHistory(const QString &historyPath, const QString &file, Progress &progress);

} // namespace wordle
