#include "storage/history.h"

#include "storage/game_table.h"
#include "storage/merge.h"

#include <QFileInfo>

#include <algorithm>

namespace wordle {
namespace {

// How long to wait for another window, in milliseconds. A save can be put off, but an answer or a last save cannot.
constexpr int savePatience = 200;
constexpr int readPatience = 1000;
constexpr int lastPatience = 3000;

Category categoryOf(const StoredGame &game)
{
    const GameRecord &record = game.record;
    if (record.kind == GameKind::Daily)
        return {true, record.puzzle.language};
    return {false, record.puzzle.language, record.listPath, game.length};
}

bool hasCategory(const StoredGame &game)
{
    return game.record.kind == GameKind::Daily || game.record.kind == GameKind::Practice;
}

bool belongsTo(const StoredGame &game, const Category &category)
{
    const Category own = categoryOf(game);
    return hasCategory(game) && own.daily == category.daily && own.language == category.language &&
           (own.daily ||
            (own.listPath == category.listPath && (category.length == anyLength || own.length == category.length)));
}

} // namespace

/// Puts a question to the stored games, without those that are pending. With no history the answer is empty.
template <typename Question>
auto History::ask(Question question) const
{
    GameTable table(*m_database, m_pending);
    using Answer = decltype(question(table));
    Answer answer{};
    const auto status = m_database->read([&] { answer = question(table); }, QDeadlineTimer(readPatience));
    return status == Database::Status::Done ? answer : Answer{};
}

History::History(const QString &path) : m_database(std::make_unique<Database>(path))
{
    m_database->read([] {}, QDeadlineTimer(0)); // So that trouble() knows of a damaged or newer file.
}

History::~History()
{
    if (hasPending())
        writePending(QDeadlineTimer(lastPatience));
}

QString History::path() const
{
    return m_database->path();
}

HistoryTrouble History::trouble() const
{
    if (m_database->isNewer())
        return HistoryTrouble::Newer;
    if (m_writeFailed)
        return HistoryTrouble::NotSaving;
    return setAsidePath().isEmpty() ? HistoryTrouble::None : HistoryTrouble::SetAside;
}

QString History::setAsidePath() const
{
    return m_database->setAsidePath();
}

GameRecord History::save(const GameRecord &record)
{
    GameRecord kept = record;
    kept.meaning.truncate(maxStoredText);
    if (kept.kind == GameKind::Daily)
        kept.id = dailyId(kept.puzzle.language, kept.dailyDate);
    const auto played = StoredGame::from(kept);
    if (!played) {
        m_writeFailed = true;
        return record;
    }
    const QDeadlineTimer deadline(savePatience);
    const StoredGame game = settle(*played, [&](const QString &id) { return find(id, deadline); });
    m_pending.removeIf([&](const StoredGame &earlier) { return earlier.record.id == game.record.id; });
    m_pending += game;
    return writePending(deadline).value_or(game.record);
}

bool History::flush()
{
    return !hasPending() || writePending(QDeadlineTimer(savePatience));
}

/// Returns the last of them as it was stored.
std::optional<GameRecord> History::writePending(QDeadlineTimer deadline)
{
    GameTable table(*m_database);
    StoredGame last;
    const auto writeAll = [&] {
        for (const StoredGame &game : std::as_const(m_pending)) {
            std::optional<StoredGame> stored;
            last = settle(game, [&](const QString &id) { return stored = table.find(id); });
            if (!stored || stored->record != last.record)
                table.put(last);
        }
    };
    const auto status = m_database->write(writeAll, deadline);
    if (status != Database::Status::Busy)
        m_writeFailed = status != Database::Status::Done;
    if (status != Database::Status::Done)
        return std::nullopt;
    m_pending.clear();
    return last.record;
}

std::optional<StoredGame> History::find(const QString &id, QDeadlineTimer deadline) const
{
    for (const StoredGame &game : m_pending)
        if (game.record.id == id)
            return game;
    std::optional<StoredGame> game;
    m_database->read([&] { game = GameTable(*m_database).find(id); }, deadline);
    return game;
}

std::optional<GameRecord> History::find(const QString &id) const
{
    const auto game = find(id, QDeadlineTimer(readPatience));
    return game ? std::optional(game->record) : std::nullopt;
}

int History::count() const
{
    return int(m_pending.size()) + ask([](GameTable &table) { return table.count(); });
}

QList<GameRecord> History::latest(int limit, int offset) const
{
    QList<GameRecord> records;
    for (auto place = m_pending.size() - 1 - std::max(offset, 0); place >= 0 && records.size() < limit; --place)
        records += m_pending[place].record;
    if (records.size() >= limit)
        return records;
    const int storedOffset = std::max(offset - int(m_pending.size()), 0);
    return records + ask([&](GameTable &table) { return table.latest(limit - int(records.size()), storedOffset); });
}

QMap<QDate, Outcome> History::dailies(const QString &language, QDate from, QDate to) const
{
    auto outcomes = ask([&](GameTable &table) { return table.dailies(language, from, to); });
    for (const StoredGame &game : m_pending)
        if (belongsTo(game, {true, language}) && game.record.dailyDate >= from && game.record.dailyDate <= to)
            outcomes[game.record.dailyDate] = game.outcome;
    return outcomes;
}

QStringList History::recentSecrets(const Category &category, int limit) const
{
    limit = std::max(limit, 0);
    QStringList secrets = ask([&](GameTable &table) { return table.recentSecrets(category, limit); });
    for (const StoredGame &game : m_pending)
        if (game.record.kind == GameKind::Practice && belongsTo(game, category))
            secrets.prepend(game.record.puzzle.secret);
    return secrets.mid(0, limit);
}

QList<Category> History::categories() const
{
    auto categories = ask([](GameTable &table) { return table.categories(); });
    for (const StoredGame &game : m_pending)
        if (game.isOver() && hasCategory(game) && !categories.contains(categoryOf(game)))
            categories += categoryOf(game);
    std::ranges::sort(categories, {},
                      [](const Category &c) { return std::tuple(!c.daily, c.language, c.listPath, c.length); });
    return categories;
}

Statistics History::statistics(const Category &category, QDate today) const
{
    auto scores = ask([&](GameTable &table) {
        return category.daily ? table.dailyScores(category.language) : table.practiceScores(category);
    });
    for (const StoredGame &game : m_pending)
        if (game.isOver() && belongsTo(game, category))
            scores += GameScore{game.score(), game.isOnTime() ? game.record.dailyDate : QDate()};
    return category.daily ? dailyStatistics(scores, today) : practiceStatistics(scores);
}

bool History::clear()
{
    const auto empty = [&] { GameTable(*m_database).clear(); };
    if (QFileInfo::exists(path()) && m_database->write(empty, QDeadlineTimer(readPatience)) != Database::Status::Done)
        return false;
    m_database->checkpoint();
    m_pending.clear();
    return true;
}

} // namespace wordle
