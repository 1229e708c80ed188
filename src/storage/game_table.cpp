#include "storage/game_table.h"

#include "storage/merge.h"

#include <algorithm>
#include <array>

namespace wordle {
namespace {

constexpr const char *latestFirst = " ORDER BY played_at DESC, number DESC";
constexpr const char *earliestFirst = " ORDER BY played_at, number";

/// The time by which a game that was just played is sorted. That is its own, unless an earlier game claims a later
/// one: then a clock is or was wrong, and the game goes last all the same. Windows that save together keep their times.
qint64 sortTimeAfter(qint64 latest, const GameRecord &record)
{
    constexpr int togetherMilliseconds = 2000;
    return latest > record.playedAt + togetherMilliseconds ? latest : record.playedAt;
}

/// The guesses that a win took, 0 for a loss, and NULL for an unfinished game.
QVariant scoreOf(const Game &game)
{
    if (!game.isOver())
        return {};
    return game.outcome() == Outcome::Won ? int(game.guesses().size()) : 0;
}

/// Whether it is a daily that was begun on its date and not played after the next.
bool isOnTime(const GameRecord &record)
{
    return record.dailyDate.isValid() && record.begunOn == record.dailyDate &&
           record.lastPlayedOn <= record.dailyDate.addDays(1);
}

QDate dateIn(const QVariant &value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

int triesIn(int value)
{
    return std::clamp(value, 0, longestGame);
}

/// The values of practiceCondition().
QVariantList practiceValues(const Category &category)
{
    return {category.variant.name(), category.language, category.listPath};
}

QString practiceCondition(const Category &category)
{
    QString condition = "kind = 'practice' AND variant = ? AND language = ? AND list = ?";
    if (category.length != anyLength)
        condition += " AND length = " + QString::number(category.length);
    if (category.attempts != 0)
        condition += " AND attempts = " + QString::number(category.attempts);
    return condition;
}

/// Adds the condition's values to `values`.
QString filterCondition(const GameFilter &filter, QVariantList &values)
{
    QStringList conditions;
    QStringList modes;
    for (const Mode mode : filter.modes) {
        // Each plus keeps SQLite off an index, so that it walks the games in order instead of sorting them.
        modes += termsOf(mode).inSeries ? "+kind = ? AND +series IS NOT NULL" : "+kind = ? AND +series IS NULL";
        values += QString(termsOf(mode).kind);
    }
    if (!modes.isEmpty())
        conditions += '(' + modes.join(" OR ") + ')';
    if (filter.outcome == Outcome::Unfinished)
        conditions += "score IS NULL";
    else if (filter.outcome)
        conditions += filter.outcome == Outcome::Won ? "score > 0" : "score = 0";
    if (!filter.wordStart.isEmpty()) {
        // Only a finished game's record has this field. GLOB knows no letter case, so each letter is given in both.
        QString pattern;
        for (const char32_t letter : filter.wordStart.normalized(QString::NormalizationForm_C).toUcs4()) {
            const std::array<char32_t, 3> forms{letter, QChar::toLower(letter), QChar::toUpper(letter)};
            pattern += '[' + QString::fromUcs4(forms.data(), forms.size()).replace('^', '?') + ']';
        }
        conditions +=
            "(record GLOB ? OR +variant <> '' AND json_valid(record) AND json_extract(record, '$.secret') GLOB ?)";
        values << R"(*"secret":")" + pattern + '*' << "* " + pattern + '*';
    }
    return conditions.join(" AND ");
}

} // namespace

void GameTable::overlay(const QList<GameRecord> &unsaved, const QList<qint64> &hiddenRows)
{
    if (unsaved.isEmpty() && hiddenRows.isEmpty())
        return;
    m_connection.run("CREATE TEMP TABLE unsaved AS SELECT * FROM games WHERE 0");
    m_connection.run("CREATE TEMP TABLE hidden (number INTEGER PRIMARY KEY)");
    qint64 sortTime = latestSortTime();
    for (const GameRecord &record : unsaved) {
        sortTime = sortTimeAfter(sortTime, record);
        insert("unsaved", record, sortTime);
    }
    m_connection.run("UPDATE unsaved SET number = rowid + (SELECT ifnull(max(number), 0) FROM games)");
    m_connection.run("INSERT INTO hidden SELECT number FROM games WHERE id IN (SELECT id FROM unsaved)");
    for (const qint64 number : hiddenRows)
        m_connection.run("INSERT OR IGNORE INTO hidden VALUES (?)", {number});
    m_games = "(SELECT * FROM games WHERE number NOT IN hidden UNION ALL SELECT * FROM unsaved)";
}

void GameTable::insert(const QString &table, const GameRecord &record, qint64 sortTime)
{
    const Puzzle &puzzle = record.puzzle();
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QVariant() : QVariant(text); };
    m_connection.run("INSERT OR REPLACE INTO " + table +
                         " (id, kind, language, list, length, played_at, score, daily_date, on_time, secret, record,"
                         " attempts, series, variant, words) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {record.id, QString(record.terms().kind), puzzle.language, record.listPath, record.game.length(),
                      sortTime, scoreOf(record.game), orNull(record.dailyDate.toString(Qt::ISODate)), isOnTime(record),
                      veilText(record.game.answer()), QString::fromUtf8(toJson(record)), puzzle.attempts,
                      orNull(record.series.id), Variant::of(record).name(), orNull(record.series.listId)});
}

qint64 GameTable::latestSortTime()
{
    return m_connection.value("SELECT max(played_at) FROM games").toLongLong();
}

void GameTable::putPlayed(const GameRecord &record)
{
    insert("games", record, sortTimeAfter(latestSortTime(), record));
}

void GameTable::update(const GameRecord &record)
{
    m_connection.run("UPDATE games SET record = ? WHERE id = ?", {QString::fromUtf8(toJson(record)), record.id});
}

int GameTable::import(const Records &records, qint64 &notBefore)
{
    int changed = 0;
    for (const GameRecord &imported : records.games) {
        notBefore = std::max(notBefore, imported.playedAt);
        const auto stored = find(imported.id);
        const GameRecord merged = stored ? mergeImported(imported, *stored) : imported;
        if (merged == stored)
            continue;
        if (stored && !supersedes(imported, *stored))
            update(merged);
        else
            insert("games", merged, notBefore);
        ++changed;
    }

    const auto age = [](const Totals &each) { return std::pair(each.editedAt, each.enteredOn); };
    for (const Totals &imported : records.totals)
        if (const auto stored = totals(imported.language); !stored || age(imported) > age(*stored))
            putTotals(imported);
    for (const StoredList &imported : records.lists)
        if (!list(imported.fingerprint))
            putList(imported);
    return changed;
}

void GameTable::putTotals(const Totals &totals)
{
    m_connection.run("INSERT OR REPLACE INTO totals VALUES (?, ?)",
                     {totals.language, QString::fromUtf8(toJson(totals))});
}

void GameTable::putList(const StoredList &list)
{
    m_connection.run("INSERT INTO lists VALUES (?, ?) ON CONFLICT (fingerprint) DO UPDATE SET record = excluded.record"
                     " WHERE record <> excluded.record",
                     {list.fingerprint, QString::fromUtf8(toJson(list))});
}

void GameTable::removeTotals(const QString &language)
{
    m_connection.run("DELETE FROM totals WHERE language = ?", {language});
}

void GameTable::changeListPaths(const PathChange &change)
{
    for (const QByteArray &cell : column("SELECT DISTINCT list FROM games"))
        if (const QString path = QString::fromUtf8(cell), changed = change(path); changed != path)
            m_connection.run("UPDATE games SET list = ?, record = json_set(record, '$.list', ?)"
                             " WHERE list = ? AND json_valid(record)",
                             {changed, changed, path});
}

void GameTable::clear()
{
    for (const QString table : {"games", "totals", "lists", "rescues"})
        m_connection.run("DELETE FROM " + table);
}

/// The FROM and WHERE of a query.
QString GameTable::where(const QString &condition) const
{
    return " FROM " + m_games + (condition.isEmpty() ? QString() : " WHERE " + condition);
}

QList<GameRecord> GameTable::select(const QString &rest, const QVariantList &values)
{
    QList<GameRecord> games;
    // With played_at among the columns, SQLite can merge the two halves of an overlay instead of sorting them.
    m_connection.run("SELECT number, id, record, played_at" + rest, values, [&](const QSqlQuery &row) {
        const auto record = gameFromJson(row.value(2).toByteArray());
        if (record && record->id == row.value(1).toString())
            games += *record;
        else
            m_unreadableRows += row.value(0).toLongLong();
    });
    return games;
}

/// The first column of each row.
QByteArrayList GameTable::column(const QString &sql, const QVariantList &values)
{
    QByteArrayList cells;
    m_connection.run(sql, values, [&](const QSqlQuery &row) { cells += row.value(0).toByteArray(); });
    return cells;
}

std::optional<GameRecord> GameTable::find(const QString &id)
{
    const QList<GameRecord> games = select(where("id = ?"), {id});
    return games.isEmpty() ? std::nullopt : std::optional(games.first());
}

int GameTable::count(const GameFilter &filter)
{
    QVariantList values;
    const QString condition = filterCondition(filter, values);
    return m_connection.value("SELECT count(*)" + where(condition), values).toInt();
}

QList<GameRecord> GameTable::latest(int limit, int offset, const GameFilter &filter)
{
    QVariantList values;
    const QString condition = filterCondition(filter, values);
    values << std::max(limit, 0) << offset;
    return select(where(condition) + latestFirst + " LIMIT ? OFFSET ?", values);
}

QList<GameRecord> GameTable::series(const QString &id)
{
    return select(where("series = ?") + earliestFirst, {id});
}

QList<GameRecord> GameTable::latestSeries(Mode mode, const QString &words, const QString &listPath)
{
    const QString condition = "kind = ? AND series IS NOT NULL AND (words = ? OR words IS NULL AND list = ?)";
    const QList<GameRecord> last =
        select(where(condition) + latestFirst + " LIMIT 1", {QString(termsOf(mode).kind), words, listPath});
    return last.isEmpty() ? last : series(last.first().series.id);
}

QByteArrayList GameTable::allGames()
{
    return column("SELECT record, played_at, number" + where({}) + earliestFirst);
}

QMap<QDate, Outcome> GameTable::dailies(const QString &language, int boards, QDate from, QDate to)
{
    QMap<QDate, Outcome> outcomes;
    m_connection.run("SELECT daily_date, score" + where("variant = ? AND language = ? AND daily_date BETWEEN ? AND ?"),
                     {Variant{boards}.name(), language, from.toString(Qt::ISODate), to.toString(Qt::ISODate)},
                     [&](const QSqlQuery &row) {
                         const Outcome ending = row.value(1).toInt() > 0 ? Outcome::Won : Outcome::Lost;
                         outcomes[dateIn(row.value(0))] = row.isNull(1) ? Outcome::Unfinished : ending;
                     });
    return outcomes;
}

QStringList GameTable::recentSecrets(const Category &category, int limit)
{
    QStringList secrets;
    const QString query = "SELECT secret, played_at, number" + where(practiceCondition(category)) + latestFirst;
    for (const QByteArray &veiled : column(query + " LIMIT ?", practiceValues(category) << std::max(limit, 0)))
        secrets += unveilText(veiled).split(' ');
    return secrets;
}

QList<Recall> GameTable::recalls(const QString &language)
{
    // Outside lessons only a miss tells anything: a word that was worked out from its colours was not recalled.
    const QString lesson = termsOf(Mode::Lesson).kind;
    const QString condition = "kind IN (?, ?, ?) AND series IS NOT NULL AND +language = ? AND json_valid(record)"
                              " AND (score = 0 OR score > 0 AND kind = ?)";
    QList<Recall> recalls;
    m_connection.run(
        "SELECT secret, json_extract(record, '$.lastPlayedOn'), score,"
        " json_extract(record, '$.hinted') OR json_array_length(record, '$.misfits'), played_at, number" +
            where(condition) + earliestFirst,
        {lesson, QString(termsOf(Mode::Run).kind), QString(termsOf(Mode::Assignment).kind), language, lesson},
        [&](const QSqlQuery &row) {
            recalls += Recall{unveilText(row.value(0).toByteArray()), dateIn(row.value(1)), row.value(2).toInt(),
                              row.value(3).toBool()};
        });
    return recalls;
}

QList<Category> GameTable::categories()
{
    QList<Category> categories;
    m_connection.run("SELECT variant, language" + where("daily_date IS NOT NULL AND score IS NOT NULL") +
                         " UNION SELECT '', language FROM totals ORDER BY 1, 2",
                     {}, [&](const QSqlQuery &row) {
                         categories += Category{.daily = true,
                                                .language = row.value(1).toString(),
                                                .variant = Variant::named(row.value(0).toString())};
                     });

    // Leaping from each category to the next reads a few games, where DISTINCT would read them all.
    const QString key = "variant, language, list, length";
    const QString next = "SELECT " + key +
                         where("kind = 'practice' AND (" + key + ") >= (?, ?, ?, ?) AND score IS NOT NULL") +
                         " ORDER BY " + key + " LIMIT 1";
    for (Category last;; categories += last) {
        m_connection.run(next, practiceValues(last) << qint64(last.length) + 1, [&](const QSqlQuery &row) {
            last = {.language = row.value(1).toString(),
                    .listPath = row.value(2).toString(),
                    .length = row.value(3).toInt(),
                    .variant = Variant::named(row.value(0).toString())};
        });
        if (last == Category{} || categories.contains(last))
            return categories;
    }
}

QList<GameScore> GameTable::scores(const Category &category)
{
    QList<GameScore> scores;
    if (category.daily) {
        m_connection.run(
            "SELECT score, attempts, CASE WHEN on_time THEN daily_date END" +
                where("variant = ? AND language = ? AND daily_date IS NOT NULL AND score IS NOT NULL") + earliestFirst,
            {category.variant.name(), category.language}, [&](const QSqlQuery &row) {
                scores += GameScore{triesIn(row.value(0).toInt()), triesIn(row.value(1).toInt()), dateIn(row.value(2))};
            });
        return scores;
    }
    // One text, with two letters for each game, passes through Qt several times faster than a row for each.
    const QString query = "SELECT group_concat(char(65 + score, 65 + attempts), '') FROM (SELECT score, attempts" +
                          where(practiceCondition(category) + " AND score IS NOT NULL") + earliestFirst + ')';
    const QString letters = m_connection.value(query, practiceValues(category)).toString();
    for (qsizetype index = 0; index + 1 < letters.size(); index += 2)
        scores += GameScore{triesIn(letters[index].unicode() - 'A'), triesIn(letters[index + 1].unicode() - 'A')};
    return scores;
}

std::optional<Totals> GameTable::totals(const QString &language)
{
    return totalsFromJson(m_connection.value("SELECT record FROM totals WHERE language = ?", {language}).toByteArray());
}

std::optional<StoredList> GameTable::list(const QString &fingerprint)
{
    return listFromJson(
        m_connection.value("SELECT record FROM lists WHERE fingerprint = ?", {fingerprint}).toByteArray());
}

} // namespace wordle
