#pragma once

#include "storage/connection.h"
#include "storage/data_folder.h"
#include "storage/records.h"

#include <QMap>

namespace wordle {

/// Which games to list. A part that is empty lets every game through.
struct GameFilter {
    QList<Mode> modes;
    std::optional<Outcome> outcome;
    QString wordStart; ///< Matches finished games only, so that searching gives no secret away.

    bool operator==(const GameFilter &) const = default;
};

/// The SQL of the history. Use it inside a transaction.
class GameTable
{
public:
    explicit GameTable(Connection &connection) : m_connection(connection) {}

    /// From now on, queries see the unsaved games as if they were stored, and do not see the hidden rows.
    /// This is why each query is written once, in SQL. It writes nothing to the file.
    void overlay(const QList<GameRecord> &unsaved, const QList<qint64> &hiddenRows = {});
    /// The numbers of the rows in which a query found no valid game.
    [[nodiscard]] const QList<qint64> &unreadableRows() const { return m_unreadableRows; }

    /// Stores a game that was played here, as the latest.
    void putPlayed(const GameRecord &record);
    /// Stores a change that leaves the game where it is in the order of play.
    void update(const GameRecord &record);
    /// Merges records from elsewhere, and returns how many games were new or changed. The games keep their order,
    /// whatever their clock said, and come no earlier than `notBefore`, which is moved on to the last of them.
    int import(const Records &records, qint64 &notBefore);
    void putTotals(const Totals &totals);
    void removeTotals(const QString &language);
    void putList(const StoredList &list);
    void changeListPaths(const PathChange &change);
    void clear();

    [[nodiscard]] std::optional<GameRecord> find(const QString &id);
    [[nodiscard]] int count(const GameFilter &filter);
    [[nodiscard]] QList<GameRecord> latest(int limit, int offset, const GameFilter &filter);
    [[nodiscard]] QList<GameRecord> series(const QString &id);
    [[nodiscard]] QList<GameRecord> latestSeries(Mode mode, const QString &words, const QString &listPath);
    [[nodiscard]] QMap<QDate, Outcome> dailies(const QString &language, int boards, QDate from, QDate to);
    [[nodiscard]] QStringList recentSecrets(const Category &category, int limit);
    [[nodiscard]] QList<Recall> recalls(const QString &language);
    [[nodiscard]] QList<Category> categories();
    [[nodiscard]] QList<GameScore> scores(const Category &category);
    [[nodiscard]] std::optional<Totals> totals(const QString &language);
    [[nodiscard]] std::optional<StoredList> list(const QString &fingerprint);

    // The JSON of every record, unchecked. Games come in the order of play.
    [[nodiscard]] QByteArrayList allGames();
    [[nodiscard]] QByteArrayList allTotals() { return column("SELECT record FROM totals ORDER BY language"); }
    [[nodiscard]] QByteArrayList allLists() { return column("SELECT record FROM lists ORDER BY fingerprint"); }

private:
    void insert(const QString &table, const GameRecord &record, qint64 sortTime);
    [[nodiscard]] qint64 latestSortTime();
    [[nodiscard]] QList<GameRecord> select(const QString &rest, const QVariantList &values);
    [[nodiscard]] QByteArrayList column(const QString &sql, const QVariantList &values = {});
    [[nodiscard]] QString where(const QString &condition) const;

    Connection &m_connection;
    QString m_games = "games"; ///< What queries select from.
    QList<qint64> m_unreadableRows;
};

} // namespace wordle
