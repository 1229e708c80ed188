#pragma once

#include <array>

namespace wordle {

/// Kept in SQLite's user_version. docs/stored-data.md explains the columns.
constexpr int schemaVersion = 1;

// `record` is the game. The other columns are derived from it, so that an index alone answers most questions.
constexpr std::array schemaStatements{
    "CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,"
    " language TEXT NOT NULL, list TEXT NOT NULL, length INTEGER NOT NULL, played_at INTEGER NOT NULL,"
    " score INTEGER, daily_date TEXT, on_time INTEGER NOT NULL, secret BLOB NOT NULL, record TEXT NOT NULL)",
    "CREATE INDEX by_time ON games (played_at)",
    "CREATE INDEX by_list ON games (kind, language, list, played_at, number, secret)",
    "CREATE INDEX by_length ON games (kind, language, list, length, played_at, number, score, secret)",
    "CREATE INDEX by_date ON games (language, daily_date, score, on_time) WHERE daily_date IS NOT NULL",
};

} // namespace wordle
