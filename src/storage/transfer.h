#pragma once

#include "core/progress.h"
#include "storage/data_folder.h"
#include "storage/export_format.h"
#include "storage/fault.h"

// Export and import. They open the history for themselves, so that they can run on another thread.
namespace wordle {

/// How many games were written, or were new or newer to the history; or what is wrong with the file; or what is wrong
/// with the history.
using TransferResult = std::variant<int, TransferProblem, Fault>;

/// `unsaved` is what waits in a window's memory. It is exported with the rest.
[[nodiscard]] TransferResult exportHistory(const DataFolder &folder, const Records &unsaved, const QString &file,
                                           Progress &progress);
/// Exports only what waits in memory, and so works whatever is wrong with the history.
[[nodiscard]] TransferResult exportUnsaved(const DataFolder &folder, const Records &unsaved, const QString &file,
                                           Progress &progress);
/// Merges without duplicates. A file with anything wrong in it changes nothing.
[[nodiscard]] TransferResult importHistory(const DataFolder &folder, const QString &file, Progress &progress);

} // namespace wordle
