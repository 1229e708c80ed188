#include "storage/schema.h"

#include <array>

namespace wordle {
namespace {

/// The step from one version to the next. Once released, its statements never change.
struct Migration {
    QStringList statements;
    /// Temporary tables and views that give the version before this step today's shape.
    QStringList standIns;
};

// `record` is the game. The other columns are derived from it, so that an index alone answers most queries.
std::array<Migration, schemaVersion> migrations()
{
    const QString attempts = "ifnull(CASE WHEN json_valid(record) THEN json_extract(record, '$.attempts') END, 6)";
    const QString ofDailies = " WHERE daily_date IS NOT NULL";
    const QString createGames =
        "CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,"
        " language TEXT NOT NULL, list TEXT NOT NULL, length INTEGER NOT NULL, played_at INTEGER NOT NULL,"
        " score INTEGER, daily_date TEXT, on_time INTEGER NOT NULL, secret BLOB NOT NULL, record TEXT NOT NULL)";
    const Migration toVersion1{
        {createGames, "CREATE INDEX by_time ON games (played_at)",
         "CREATE INDEX by_list ON games (kind, language, list, played_at, number, secret)",
         "CREATE INDEX by_length ON games (kind, language, list, length, played_at, number, score, secret)",
         "CREATE INDEX by_date ON games (language, daily_date, score, on_time)" + ofDailies}};
    const Migration toVersion2{
        {"DROP INDEX by_list", "DROP INDEX by_length", "DROP INDEX by_date",
         "ALTER TABLE games ADD COLUMN attempts INTEGER NOT NULL DEFAULT 6", "ALTER TABLE games ADD COLUMN series TEXT",
         "UPDATE games SET attempts = " + attempts + " WHERE " + attempts + " <> 6",
         "CREATE INDEX by_list ON games (kind, language, list, played_at, number, score, attempts, secret)",
         "CREATE INDEX by_length ON games (kind, language, list, length, played_at, number, score, attempts, secret)",
         "CREATE INDEX by_date ON games (language, daily_date, score, on_time, attempts, played_at)" + ofDailies,
         "CREATE INDEX by_series ON games (series, played_at) WHERE series IS NOT NULL",
         "CREATE INDEX series_by_time ON games (kind, played_at) WHERE series IS NOT NULL",
         "CREATE TABLE totals (language TEXT PRIMARY KEY, record TEXT NOT NULL)",
         "CREATE TABLE rescues (kept INTEGER NOT NULL, lost INTEGER)"},
        {"CREATE TEMP VIEW games AS SELECT *, " + attempts +
             " AS attempts, NULL AS series, '' AS variant, NULL AS words FROM main.games",
         "CREATE TEMP TABLE totals (language, record)", "CREATE TEMP TABLE rescues (kept, lost)",
         "CREATE TEMP TABLE lists (fingerprint, record)"}};

    const QString figures = "played_at, number, score, attempts, secret)";
    const Migration toVersion3{
        {"DROP INDEX by_list", "DROP INDEX by_length", "DROP INDEX by_date",
         "ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT ''", "ALTER TABLE games ADD COLUMN words TEXT",
         "CREATE INDEX by_list ON games (kind, variant, language, list, " + figures,
         "CREATE INDEX by_length ON games (kind, variant, language, list, length, " + figures,
         "CREATE INDEX by_date ON games (variant, language, daily_date, score, on_time, attempts, played_at)" +
             ofDailies,
         "CREATE TABLE lists (fingerprint TEXT PRIMARY KEY, record TEXT NOT NULL)"},
        {"CREATE TEMP VIEW games AS SELECT *, '' AS variant, NULL AS words FROM main.games",
         "CREATE TEMP TABLE lists (fingerprint, record)"}};

    return {toVersion1, toVersion2, toVersion3};
}

} // namespace

int readSchemaVersion(Connection &connection)
{
    const int version = connection.value("PRAGMA user_version").toInt();
    if (version > schemaVersion)
        connection.fail(Fault::Newer);
    else if (version < 0 || (version == 0 && connection.value("SELECT count(*) FROM sqlite_master").toInt() > 0))
        connection.fail(Fault::Unexpected);
    return connection.fault() == Fault::None ? version : 0;
}

void migrate(Connection &connection, int version)
{
    for (; version < schemaVersion; ++version) {
        const Migration step = migrations().at(version);
        for (const QString &statement : step.statements)
            connection.run(statement);
        connection.run("PRAGMA user_version = " + QString::number(version + 1));
    }
}

void presentAsCurrent(Connection &connection, int version)
{
    if (version == schemaVersion)
        return;
    const Migration next = migrations().at(version);
    for (const QString &statement : next.standIns)
        connection.run(statement);
}

} // namespace wordle
