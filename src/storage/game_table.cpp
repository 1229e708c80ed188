#include "storage/game_table.h"

#include <algorithm>

namespace wordle {
namespace {

/// Past this many, a page may come short: looking further would hold up the window.
constexpr int maxUnreadableRows = 200;

QDate dateIn(const QVariant &value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

int scoreIn(const QVariant &value)
{
    return std::clamp(value.toInt(), 0, maxAttempts);
}

} // namespace

GameTable::GameTable(Database &database, const QList<StoredGame> &replaced) : m_database(database)
{
    for (const StoredGame &game : replaced)
        m_replacedIds += game.record.id;
}

/// The FROM and WHERE of a query. Ids can stand in SQL, as StoredGame allows no quote in them.
QString GameTable::games(const QString &condition) const
{
    QStringList conditions;
    if (!condition.isEmpty())
        conditions += condition;
    if (!m_replacedIds.isEmpty())
        conditions += "number NOT IN (SELECT number FROM games WHERE id IN ('" + m_replacedIds.join("','") + "'))";
    QStringList unreadable;
    for (const qint64 number : m_database.unreadableRows())
        unreadable += QString::number(number);
    if (!unreadable.isEmpty())
        conditions += "number NOT IN (" + unreadable.join(',') + ')';
    return conditions.isEmpty() ? QString(" FROM games") : " FROM games WHERE " + conditions.join(" AND ");
}

/// Takes the columns number, id and record.
std::optional<StoredGame> GameTable::gameIn(const QSqlQuery &row)
{
    auto game = StoredGame::fromJson(row.value(2).toByteArray());
    if (game && game->record.id == row.value(1).toString())
        return game;
    m_database.unreadableRows() += row.value(0).toLongLong();
    return std::nullopt;
}

void GameTable::put(const StoredGame &game)
{
    const GameRecord &record = game.record;
    m_database.run("INSERT OR REPLACE INTO games (id, kind, language, list, length, played_at, score, daily_date,"
                   " on_time, secret, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {record.id, kindName(record.kind), record.puzzle.language, record.listPath, game.length,
                    record.playedAt, game.isOver() ? QVariant(game.score()) : QVariant(),
                    record.dailyDate.isValid() ? QVariant(record.dailyDate.toString(Qt::ISODate)) : QVariant(),
                    game.isOnTime(), veilText(record.puzzle.secret), QString::fromUtf8(game.toJson())});
}

void GameTable::clear()
{
    m_database.run("DELETE FROM games");
}

std::optional<StoredGame> GameTable::find(const QString &id)
{
    std::optional<StoredGame> game;
    m_database.run("SELECT number, id, record" + games("id = ?"), {id},
                   [&](const QSqlQuery &row) { game = gameIn(row); });
    return game;
}

int GameTable::count()
{
    int count = 0;
    m_database.run("SELECT count(*)" + games(), {}, [&](const QSqlQuery &row) { count = row.value(0).toInt(); });
    return count;
}

QList<GameRecord> GameTable::latest(int limit, int offset)
{
    QList<GameRecord> records;
    // An unreadable row is left out of the next query, which then fills the page.
    for (qsizetype unreadable = -1; unreadable < m_database.unreadableRows().size();) {
        unreadable = m_database.unreadableRows().size();
        m_database.run("SELECT number, id, record" + games() + " ORDER BY played_at DESC, number DESC LIMIT ? OFFSET ?",
                       {limit - records.size(), offset + records.size()}, [&](const QSqlQuery &row) {
                           if (const auto game = gameIn(row))
                               records += game->record;
                       });
        if (m_database.unreadableRows().size() > maxUnreadableRows)
            break;
    }
    return records;
}

void GameTable::forEach(const std::function<bool(const StoredGame &)> &visit)
{
    bool wanted = true;
    m_database.run("SELECT number, id, record" + games() + " ORDER BY played_at, number", {},
                   [&](const QSqlQuery &row) {
                       if (const auto game = wanted ? gameIn(row) : std::nullopt)
                           wanted = visit(*game);
                   });
}

QMap<QDate, Outcome> GameTable::dailies(const QString &language, QDate from, QDate to)
{
    QMap<QDate, Outcome> outcomes;
    m_database.run("SELECT daily_date, score" + games("language = ? AND daily_date BETWEEN ? AND ?"),
                   {language, from.toString(Qt::ISODate), to.toString(Qt::ISODate)}, [&](const QSqlQuery &row) {
                       const Outcome ending = scoreIn(row.value(1)) > 0 ? Outcome::Won : Outcome::Lost;
                       outcomes[dateIn(row.value(0))] = row.isNull(1) ? Outcome::Unfinished : ending;
                   });
    return outcomes;
}

/// Takes the language and the list as its values.
QString GameTable::practiceGames(int length) const
{
    const QString ofLength = length == anyLength ? QString() : " AND length = " + QString::number(length);
    return games("kind = 'practice' AND language = ? AND list = ?" + ofLength);
}

QStringList GameTable::recentSecrets(const Category &category, int limit)
{
    QStringList secrets;
    m_database.run("SELECT secret" + practiceGames(category.length) + " ORDER BY played_at DESC, number DESC LIMIT ?",
                   {category.language, category.listPath, limit},
                   [&](const QSqlQuery &row) { secrets += unveilText(row.value(0).toByteArray()); });
    return secrets;
}

QList<Category> GameTable::categories()
{
    QList<Category> categories;
    m_database.run("SELECT DISTINCT language" + games("daily_date IS NOT NULL AND score IS NOT NULL"), {},
                   [&](const QSqlQuery &row) {
                       categories += Category{true, row.value(0).toString()};
                   });
    // Leaping from each category to the next reads a few games, where DISTINCT would read them all.
    const QString next = "SELECT language, list, length" +
                         games("kind = 'practice' AND (language, list, length) >= (?, ?, ?) AND score IS NOT NULL") +
                         " ORDER BY language, list, length LIMIT 1";
    for (Category last;; categories += last) {
        m_database.run(next, {last.language, last.listPath, qint64(last.length) + 1}, [&](const QSqlQuery &row) {
            last = {false, row.value(0).toString(), row.value(1).toString(), row.value(2).toInt()};
        });
        if (last == Category{} || categories.contains(last))
            return categories;
    }
}

QList<GameScore> GameTable::dailyScores(const QString &language)
{
    QList<GameScore> scores;
    m_database.run("SELECT score, CASE WHEN on_time THEN daily_date END" +
                       games("language = ? AND daily_date IS NOT NULL AND score IS NOT NULL"),
                   {language}, [&](const QSqlQuery &row) {
                       scores += GameScore{scoreIn(row.value(0)), dateIn(row.value(1))};
                   });
    return scores;
}

QList<GameScore> GameTable::practiceScores(const Category &category)
{
    // One text, with a letter for each game, passes through Qt several times faster than a row for each.
    QString letters;
    m_database.run("SELECT group_concat(char(unicode('A') + score), '') FROM (SELECT score" +
                       practiceGames(category.length) + " AND score IS NOT NULL ORDER BY played_at, number)",
                   {category.language, category.listPath},
                   [&](const QSqlQuery &row) { letters = row.value(0).toString(); });
    QList<GameScore> scores;
    for (const QChar letter : std::as_const(letters))
        scores += GameScore{std::clamp(letter.unicode() - 'A', 0, maxAttempts)};
    return scores;
}

} // namespace wordle
