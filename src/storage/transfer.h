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
    NotUnicode, ///< It is an export, saved again in an encoding such as Windows-1252.
    OutOfMemory,
};

/// How many games were written, or were new or newer to the history.
using TransferResult = std::variant<int, TransferProblem>;

/// Exports only the games that wait in memory. It is quick, and works whatever is wrong with the history.
[[nodiscard]] TransferResult exportUnsaved(const History &history, const QString &file);

// These take long, and open the history for themselves, so that they can run on another thread.

/// `unsaved` are the games that wait in a window's memory. They are exported with the rest.
[[nodiscard]] TransferResult exportHistory(const QString &historyPath, const QString &file, Progress &progress,
                                           const QList<StoredGame> &unsaved = {});

/// Merges without duplicates. A file with anything wrong in it changes nothing.
[[nodiscard]] TransferResult importHistory(const QString &historyPath, const QString &file, Progress &progress);

} // namespace wordle
