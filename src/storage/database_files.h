#pragma once

#include <QString>

namespace wordle {

// A database is up to four files: its own, and those that SQLite keeps beside it.

/// The first of history-damaged-1.sqlite, history-damaged-2.sqlite… that is not taken.
[[nodiscard]] QString freeAsidePath(const QString &database);

/// Moves all of the files or none, and overwrites nothing. True too if another window has just done it.
[[nodiscard]] bool setAside(const QString &database, const QString &target);

/// Whether changes wait beside the database, without which it is not complete.
[[nodiscard]] bool hasLog(const QString &database);

[[nodiscard]] bool isPartOf(const QString &database, const QString &file);

} // namespace wordle
