#include "storage/history.h"

#include "storage/schema.h"

#include <QFileInfo>

namespace wordle {
namespace {

constexpr Timeout saveTimeout(200);
constexpr Timeout defaultTimeout(500);
constexpr Timeout exitTimeout(3000);
constexpr std::chrono::milliseconds retryInterval(1500);

/// Past this many, a page may come short: looking further would hold up the window.
constexpr int maxUnreadableRows = 200;

/// A lock that has outlasted one wait may last for hours, and must not slow every key until then.
Timeout shortenedIfLocked(Fault latest, Timeout timeout)
{
    return latest == Fault::Locked ? Timeout(20) : timeout;
}

} // namespace

History::History(const DataFolder &folder) : m_database(folder), m_readFault(m_database.prepare(defaultTimeout))
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryInterval);
    connect(&m_retry, &QTimer::timeout, this, &History::retry);
    noteStatus();
}

History::~History()
{
    if (!m_unsaved.games.isEmpty())
        writeUnsaved(exitTimeout);
}

HistoryStatus History::status() const
{
    const bool mayPass = m_writeFault == Fault::Locked && !m_retryFailed;
    return {m_readFault, mayPass ? Fault::None : m_writeFault, m_database.rescue()};
}

/// The signal is queued, so that no listener runs in the middle of a query or a move.
void History::noteStatus() const
{
    if ((m_readFault != Fault::None || !m_unsaved.games.isEmpty()) && !m_retry.isActive())
        m_retry.start();
    if (std::exchange(m_signalledStatus, status()) != status())
        QMetaObject::invokeMethod(const_cast<History *>(this), &History::statusChanged, Qt::QueuedConnection);
}

template <typename Question>
auto History::ask(Question question, bool withUnsaved) const -> Result<std::invoke_result_t<Question, GameTable &>>
{
    std::optional<std::invoke_result_t<Question, GameTable &>> answer;
    QList<qint64> unreadable;
    const auto run = [&](Connection &connection) {
        if (std::exchange(m_rescueOfRows, m_database.rescue()) != m_database.rescue())
            m_unreadableRows.clear();
        GameTable table(connection);
        table.overlay(withUnsaved ? m_unsaved.games : QList<GameRecord>(), m_unreadableRows);
        answer = question(table);
        unreadable = table.unreadableRows();
    };

    Fault fault = Fault::None;
    do { // Asking again without the rows that turned out unreadable fills the gaps that they left.
        fault = m_database.read(run, shortenedIfLocked(m_readFault, defaultTimeout));
        m_unreadableRows += unreadable;
    } while (!std::exchange(unreadable, {}).isEmpty() && m_unreadableRows.size() < maxUnreadableRows);

    // A new player has no file, and so only the games that could not be saved.
    if (fault == Fault::None && !answer && !m_unsaved.games.isEmpty()) {
        Connection empty(":memory:", Connection::Access::Write);
        migrate(empty, 0);
        run(empty);
        fault = empty.fault();
    }
    if (fault != Fault::None)
        m_readFault = fault;
    noteStatus();
    if (fault != Fault::None)
        return fault;
    return std::move(answer).value_or(std::invoke_result_t<Question, GameTable &>{});
}

std::optional<GameRecord> History::findUnsaved(const QString &id) const
{
    const auto found = std::ranges::find(m_unsaved.games, id, &GameRecord::id);
    return found == m_unsaved.games.end() ? std::nullopt : std::optional(*found);
}

GameRecord History::addUnsaved(const GameRecord &record, const GameFinder &find)
{
    return mergePlayed(record, find, [this](const GameRecord &game) {
        m_unsaved.games.removeIf([&](const GameRecord &earlier) { return earlier.id == game.id; });
        m_unsaved.games += game;
    });
}

GameRecord History::save(const GameRecord &record)
{
    GameRecord game = cutToLimits(record);
    if (!isStorable(game)) {
        m_writeFault = Fault::Unexpected;
        noteStatus();
        return record;
    }

    game = addUnsaved(game, [this](const QString &id) { return findUnsaved(id); });
    const bool isLast = m_unsaved.games.last() == game;
    const auto written = writeUnsaved(shortenedIfLocked(m_writeFault, saveTimeout));
    if (written && isLast) {
        game = *written;
    } else if (!written) {
        // While it waits, it must not hide what another window has stored under its id.
        const auto stored = ask([&](GameTable &table) { return table.find(game.id); }, false);
        if (!stored.failed() && stored.value()) {
            const QString id = game.id;
            m_unsaved.games.removeIf([&](const GameRecord &waiting) { return waiting.id == id; });
            game = addUnsaved(game,
                              [&](const QString &other) { return other == id ? stored.value() : findUnsaved(other); });
        }
    }
    noteStatus();
    emit saved(game);
    return game;
}

/// Merges under the write lock, as another window may have saved since. Returns the last game as stored.
std::optional<GameRecord> History::writeUnsaved(Timeout timeout)
{
    GameRecord last;
    const auto writeAll = [&](Connection &connection) {
        GameTable table(connection);
        for (const StoredList &list : std::as_const(m_unsaved.lists))
            table.putList(list);
        for (const GameRecord &game : std::as_const(m_unsaved.games))
            last = mergePlayed(
                game, [&](const QString &id) { return table.find(id); },
                [&](const GameRecord &merged) { table.putPlayed(merged); });
    };
    m_writeFault = m_database.write(writeAll, timeout);
    if (m_writeFault != Fault::None)
        return std::nullopt;
    m_unsaved = {};
    m_retryFailed = false;
    return last;
}

void History::keepList(const StoredList &list)
{
    m_unsaved.lists.removeIf([&](const StoredList &earlier) { return earlier.fingerprint == list.fingerprint; });
    m_unsaved.lists += list;
}

void History::keepReview(const QString &gameId, ReviewScore score)
{
    for (GameRecord &game : m_unsaved.games)
        if (game.id == gameId && game.game.isOver())
            game.review = score;

    const auto needsIt = [&](const std::optional<GameRecord> &game) {
        return game && game->game.isOver() && game->review != score;
    };
    if (const auto known = find(gameId); known.failed() || !needsIt(known.value()))
        return;
    write([&](GameTable &table) {
        if (auto game = table.find(gameId); needsIt(game)) {
            game->review = score;
            table.update(*game);
        }
    });
}

bool History::retry()
{
    const bool hadUnsaved = !m_unsaved.games.isEmpty();
    if (hadUnsaved)
        m_retryFailed = !writeUnsaved(shortenedIfLocked(m_writeFault, saveTimeout));
    else
        m_writeFault = Fault::None;
    const bool canReadAgain = m_readFault != Fault::None && !latest(1).failed();
    if (canReadAgain)
        m_readFault = Fault::None;
    noteStatus();
    if (canReadAgain || (hadUnsaved && !m_retryFailed))
        emit changed();
    return m_unsaved.games.isEmpty();
}

void History::refresh()
{
    retry();
    emit changed();
}

Fault History::write(const std::function<void(GameTable &)> &change)
{
    const auto transaction = [&](Connection &connection) {
        GameTable table(connection);
        change(table);
    };
    return m_database.write(transaction, shortenedIfLocked(m_writeFault, defaultTimeout));
}

Fault History::setTotals(const Totals &totals)
{
    if (!totals.isValid())
        return Fault::Unexpected;
    const Fault fault = write([&](GameTable &table) {
        Totals latest = totals;
        if (const auto earlier = table.totals(totals.language)) // The clock may have gone back.
            latest.editedAt = std::max(totals.editedAt, earlier->editedAt + 1);
        table.putTotals(latest);
    });
    refresh();
    return fault;
}

Fault History::removeTotals(const QString &language)
{
    const Fault fault = write([&](GameTable &table) { table.removeTotals(language); });
    refresh();
    return fault;
}

Fault History::startAfresh()
{
    const Fault fault = m_database.startAfresh(defaultTimeout);
    refresh();
    return fault;
}

Result<QStringList> History::clear()
{
    Fault fault = count().fault();
    if (fault == Fault::None && QFileInfo::exists(folder().history()))
        fault = write([](GameTable &table) { table.clear(); });
    if (fault != Fault::None)
        return fault;

    m_unsaved = {};
    const QStringList left = folder().removeCopiesAndLists();
    m_database.forgetRescue();
    refresh();
    return left;
}

Result<std::optional<GameRecord>> History::find(const QString &id) const
{
    if (const auto unsaved = findUnsaved(id))
        return unsaved;
    return ask([&](GameTable &table) { return table.find(id); }, false);
}

Result<int> History::count(const GameFilter &filter) const
{
    return ask([&](GameTable &table) { return table.count(filter); });
}

Result<QList<GameRecord>> History::latest(int limit, int offset, const GameFilter &filter) const
{
    return ask([&](GameTable &table) { return table.latest(limit, offset, filter); });
}

Result<QMap<QDate, Outcome>> History::dailies(const QString &language, int boards, QDate from, QDate to) const
{
    return ask([&](GameTable &table) { return table.dailies(language, boards, from, to); });
}

Result<QStringList> History::recentSecrets(const Category &category, int limit) const
{
    return ask([&](GameTable &table) { return table.recentSecrets(category, limit); });
}

Result<QList<GameRecord>> History::series(const QString &id) const
{
    return ask([&](GameTable &table) { return table.series(id); });
}

Result<QList<GameRecord>> History::latestSeries(Mode mode, const QString &words, const QString &listPath) const
{
    return ask([&](GameTable &table) { return table.latestSeries(mode, words, listPath); });
}

Result<std::optional<StoredList>> History::list(const QString &fingerprint) const
{
    for (const StoredList &unsaved : m_unsaved.lists)
        if (unsaved.fingerprint == fingerprint)
            return std::optional(unsaved);
    return ask([&](GameTable &table) { return table.list(fingerprint); }, false);
}

Result<QList<Recall>> History::recalls(const QString &language) const
{
    return ask([&](GameTable &table) { return table.recalls(language); });
}

Result<QList<Category>> History::categories() const
{
    return ask([](GameTable &table) { return table.categories(); });
}

Result<QList<GameScore>> History::scores(const Category &category) const
{
    return ask([&](GameTable &table) { return table.scores(category); });
}

Result<Statistics> History::statistics(const Category &category, QDate today) const
{
    return ask([&](GameTable &table) {
        if (!category.daily)
            return practiceStatistics(table.scores(category));
        const auto totals = category.variant == Variant() ? table.totals(category.language) : std::nullopt;
        return dailyStatistics(table.scores(category), today, totals);
    });
}

Result<std::optional<Totals>> History::totals(const QString &language) const
{
    return ask([&](GameTable &table) { return table.totals(language); }, false);
}

} // namespace wordle
