#include "storage/salvage.h"

#include "storage/connection.h"

#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QSet>

#include <algorithm>

namespace wordle {
namespace {

/// SQLite keeps a record in one piece if it fits in a page.
constexpr qsizetype sqlitePageSize = 4096;

/// The JSON objects that begin with `opening`, anywhere in the files. This finds the rows that SQLite cannot reach:
/// those under a ruined header or branch of its tree, and those in a log without its database.
QSet<QByteArray> scanFor(const QString &database, const QByteArray &opening)
{
    QSet<QByteArray> records;
    for (const char *ending : {"", "-wal"}) {
        QFile file(database + ending);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        for (qsizetype start = bytes.indexOf(opening); start >= 0; start = bytes.indexOf(opening, start + 1)) {
            const QByteArray rest = bytes.mid(start, sqlitePageSize);
            QJsonParseError error;
            QJsonDocument::fromJson(rest, &error);
            records += error.error == QJsonParseError::GarbageAtEnd ? rest.left(error.offset).trimmed() : rest;
        }
    }
    return records;
}

/// Adds the records that SQLite can still read, long ones too. Returns the ids of all games, if it can list them.
std::optional<QSet<QString>> queryGames(const QString &database, QSet<QByteArray> &records)
{
    Connection connection(database, Connection::Mode::Immutable);
    connection.run("PRAGMA writable_schema = ON"); // Makes SQLite read a file that has been cut short.
    QHash<qint64, QString> ids;
    bool complete = false;
    // The table and the index of ids each list every game, and damage seldom hits both.
    for (const char *order : {"id", "number"}) {
        connection.run(QString("SELECT number, id FROM games ORDER BY ") + order, {},
                       [&](const QSqlQuery &row) { ids[row.value(0).toLongLong()] = row.value(1).toString(); });
        complete |= connection.takeFault() == Fault::None;
    }
    for (const qint64 number : ids.keys()) {
        records += connection.value("SELECT record FROM games WHERE number = ?", {number}).toByteArray();
        connection.takeFault();
    }
    return complete ? std::optional(QSet<QString>(ids.cbegin(), ids.cend())) : std::nullopt;
}

} // namespace

Salvage salvage(const QString &database)
{
    // Qt writes an object's keys in alphabetical order, so every record of a kind begins alike.
    QSet<QByteArray> records = scanFor(database, R"({"attempts":)");
    const auto listed = queryGames(database, records);

    Salvage found;
    QSet<QString> kept;
    for (const QByteArray &json : std::as_const(records)) {
        if (const auto game = StoredGame::fromJson(json)) {
            found.games += *game;
            kept += game->record.id;
        }
    }
    std::ranges::sort(found.games, {}, [](const StoredGame &game) { return game.record.playedAt; });
    found.kept = int(kept.size());
    if (listed)
        found.lost = int((*listed - kept).size());
    for (const QByteArray &json : scanFor(database, R"({"bestStreak":)"))
        if (const auto totals = BroughtTotals::fromJson(json))
            found.totals += *totals;
    return found;
}

} // namespace wordle
