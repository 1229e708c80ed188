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

/// Every JSON object in the files, whatever its keys. This finds the rows that SQLite cannot reach: those under a
/// ruined header or branch of its tree, and those in a log without its database.
QSet<QByteArray> scanForObjects(const QString &database)
{
    const QByteArray opening = R"({")";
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

/// What SQLite can still tell of the games.
struct Listing {
    QHash<QString, qint64> rowOfId;
    bool isComplete = false;
    QHash<QString, qint64> sortTimes;
};

/// Adds the records that SQLite can still read, those longer than a page too.
Listing queryRecords(const QString &database, QSet<QByteArray> &records)
{
    Connection connection(database, Connection::Access::Immutable);
    connection.run("PRAGMA writable_schema = ON"); // Makes SQLite read a file that has been cut short.

    // The table and the index of ids each list every game, and damage seldom hits both.
    Listing listing;
    for (const char *order : {"id", "number"}) {
        connection.run(QString("SELECT number, id FROM games ORDER BY ") + order, {}, [&](const QSqlQuery &row) {
            listing.rowOfId[row.value(1).toString()] = row.value(0).toLongLong();
        });
        listing.isComplete |= connection.takeFault() == Fault::None;
    }
    for (const qint64 number : std::as_const(listing.rowOfId)) {
        connection.run("SELECT record, id, played_at FROM games WHERE number = ?", {number}, [&](const QSqlQuery &row) {
            records += row.value(0).toByteArray();
            listing.sortTimes[row.value(1).toString()] = row.value(2).toLongLong();
        });
        connection.takeFault();
    }
    connection.run("SELECT record FROM lists", {},
                   [&](const QSqlQuery &row) { records += row.value(0).toByteArray(); });
    return listing;
}

} // namespace

Salvage salvage(const QString &database)
{
    QSet<QByteArray> objects = scanForObjects(database);
    const Listing listing = queryRecords(database, objects);

    Salvage found;
    QSet<QString> kept;
    for (const QByteArray &json : std::as_const(objects)) {
        if (const auto game = gameFromJson(json)) {
            found.records.games += *game;
            kept += game->id;
        } else if (const auto totals = totalsFromJson(json)) {
            found.records.totals += *totals;
        } else if (const auto list = listFromJson(json)) {
            found.records.lists += *list;
        }
    }
    std::ranges::sort(found.records.games, {}, [&](const GameRecord &game) {
        return std::tuple(listing.sortTimes.value(game.id, game.playedAt), listing.rowOfId.value(game.id),
                          game.playedAt);
    });

    found.kept = int(kept.size());
    if (listing.isComplete)
        found.lost = int((QSet<QString>(listing.rowOfId.keyBegin(), listing.rowOfId.keyEnd()) - kept).size());
    return found;
}

} // namespace wordle
