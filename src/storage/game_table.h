#pragma once

#include "storage/database.h"
#include "storage/statistics.h"
#include "storage/stored_game.h"

namespace wordle {

/// The SQL of the table `games`. Use it inside a job of the database.
class GameTable
{
public:
    /// Lists and counts leave out the games of `replaced`, of which the caller holds a later state.
    explicit GameTable(Database &database, const QList<StoredGame> &replaced = {});

    void put(const StoredGame &game);
    void clear();

    [[nodiscard]] std::optional<StoredGame> find(const QString &id);
    [[nodiscard]] int count();
    [[nodiscard]] QList<GameRecord> latest(int limit, int offset);
    /// The earliest first, for as long as `visit` returns true.
    void forEach(const std::function<bool(const StoredGame &)> &visit);
    [[nodiscard]] QMap<QDate, Outcome> dailies(const QString &language, QDate from, QDate to);
    [[nodiscard]] QStringList recentSecrets(const Category &category, int limit);
    [[nodiscard]] QList<Category> categories();
    [[nodiscard]] QList<GameScore> dailyScores(const QString &language);
    /// The earliest first.
    [[nodiscard]] QList<GameScore> practiceScores(const Category &category);

private:
    std::optional<StoredGame> gameIn(const QSqlQuery &row);
    [[nodiscard]] QString games(const QString &condition = {}) const;
    [[nodiscard]] QString practiceGames(int length) const;

    Database &m_database;
    QStringList m_replacedIds;
};

} // namespace wordle
