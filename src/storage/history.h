#pragma once

#include "core/game_record.h"
#include "core/progress.h"
#include "storage/stored_game.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QSet>

#include <memory>

namespace wordle {

class Database;

/// What went wrong with the history, if anything. Play goes on in every case.
enum class HistoryTrouble : std::uint8_t {
    None,
    NotSaving, ///< A full disk, a read-only folder, or no SQLite driver.
    SetAside,  ///< It was damaged, and a new one has been started.
    Newer,     ///< A later release wrote it; it is left untouched.
};

/// A group of games that has statistics of its own: a language's dailies, or practice with one list and length.
struct Category {
    bool daily = false;
    QString language;
    QString listPath;
    int length = 0;

    bool operator==(const Category &) const = default;
};

struct Statistics {
    int played = 0;
    int won = 0;
    int streak = 0;
    int bestStreak = 0;
    QList<int> winsByGuesses; ///< Element 0 counts wins at the first guess.

    [[nodiscard]] double averageGuesses() const;
    bool operator==(const Statistics &) const = default;
};

/// Every game that was begun, in SQLite. An object belongs to the thread that made it.
/// Games that cannot be written are kept in memory, answered like the others, and written when that works again.
class History
{
public:
    explicit History(const QString &path);
    ~History();

    [[nodiscard]] QString path() const;
    [[nodiscard]] HistoryTrouble trouble() const;
    /// Where the damaged database went.
    [[nodiscard]] QString setAsidePath() const;

    /// Stores the game, and returns it as stored. If another window has played other guesses in the same game,
    /// both are kept: this one gets a new id, and a daily becomes practice.
    GameRecord save(const GameRecord &record);
    /// Whether games wait in memory, for another window's lock to pass or for a disk that takes them.
    [[nodiscard]] bool hasPending() const { return !m_pending.isEmpty(); }
    /// Tries again to write them. True if none is left.
    bool flush();

    [[nodiscard]] std::optional<GameRecord> find(const QString &id) const;
    [[nodiscard]] int count() const;
    /// A page of games, the latest played first.
    [[nodiscard]] QList<GameRecord> latest(int limit, int offset = 0) const;
    /// The dailies that were begun, from one date to another, both included.
    [[nodiscard]] QMap<QDate, Outcome> dailies(const QString &language, QDate from, QDate to) const;
    /// The secrets of the latest `limit` practice games with a list, the latest first.
    /// The length may be `anyLength`.
    [[nodiscard]] QStringList recentSecrets(const Category &category, int limit) const;

    /// Those that have a finished game.
    [[nodiscard]] QList<Category> categories() const;
    [[nodiscard]] Statistics statistics(const Category &category, QDate today) const;

    bool clear();

private:
    [[nodiscard]] std::optional<StoredGame> find(const QString &id, QDeadlineTimer deadline) const;
    std::optional<GameRecord> writePending(QDeadlineTimer deadline);
    template <typename Question>
    auto ask(Question question) const;

    std::unique_ptr<Database> m_database;
    QList<StoredGame> m_pending; ///< The latest last.
    bool m_writeFailed = false;
};

} // namespace wordle
