#pragma once

#include "storage/connection.h"

namespace wordle {

/// Kept in SQLite's user_version, where 0 is an empty database. docs/stored-data.md explains the tables.
constexpr int schemaVersion = 3;

/// Fails the connection if the database is from a later release, or is not a history.
int readSchemaVersion(Connection &connection);

/// Runs each migration after that version, in order, within the caller's transaction.
void migrate(Connection &connection, int version);

/// Makes an older database answer today's queries without writing to it, for when it cannot be migrated yet.
void presentAsCurrent(Connection &connection, int version);

} // namespace wordle
