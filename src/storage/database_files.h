#pragma once

#include <QString>

namespace wordle {

// A database is up to four files: its own, and those that SQLite keeps beside it.

/// history-version-1.sqlite: the copy that is kept before an upgrade.
[[nodiscard]] QString copyPath(const QString &database, int version);
/// history-damaged.sqlite: where a damaged database is while its games are being rescued.
[[nodiscard]] QString rescuePath(const QString &database);
/// The first of history-damaged-1.sqlite, history-damaged-2.sqlite… that is not taken.
[[nodiscard]] QString freeAsidePath(const QString &database);

/// Moves all of the files or none, and overwrites nothing.
[[nodiscard]] bool moveDatabase(const QString &database, const QString &target);

[[nodiscard]] bool anyPartExists(const QString &database);
/// Whether changes wait beside the database, without which it is not complete.
[[nodiscard]] bool hasLog(const QString &database);
/// Whether a write-ahead log lies beside a database that is empty or gone. Opening that would delete the log.
[[nodiscard]] bool hasOrphanedLog(const QString &database);

[[nodiscard]] bool isPartOf(const QString &database, const QString &file);

} // namespace wordle
