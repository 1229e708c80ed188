#pragma once

#include "storage/database.h"
#include "storage/game_table.h"
#include "storage/merge.h"

#include <QTimer>

namespace wordle {

/// What the player should know about the history. Play goes on in every case.
struct HistoryStatus {
    Fault reading = Fault::None;
    Fault writing = Fault::None; ///< A lock counts only once it has outlasted a retry.
    std::optional<Rescue> rescue;

    bool operator==(const HistoryStatus &) const = default;
};

/// Every game that was begun, in SQLite. Games that cannot be written wait in memory and are counted with the rest.
/// After any failure it keeps trying by itself, and signals when it works again.
class History : public QObject
{
    Q_OBJECT

public:
    explicit History(const DataFolder &folder);
    ~History() override;

    [[nodiscard]] const DataFolder &folder() const { return m_database.folder(); }
    [[nodiscard]] HistoryStatus status() const;
    [[nodiscard]] const Records &unsaved() const { return m_unsaved; }

    /// Stores the game, even one with no move, and returns it as stored. If another window has played other guesses
    /// in the same game, both are kept: this one gets a new id, and leaves its series or its date.
    GameRecord save(const GameRecord &record);
    /// The list is written with the next game that is saved.
    void keepList(const StoredList &list);
    /// For a finished game. A score that cannot be written is dropped, since it can be worked out again.
    void keepReview(const QString &gameId, ReviewScore score);
    /// Tries now whatever has failed. True if no game is left unsaved.
    bool retry();
    /// Call it when another window or thread may have written to the file.
    void refresh();

    // These change nothing if they fail.
    [[nodiscard]] Fault setTotals(const Totals &totals);
    [[nodiscard]] Fault removeTotals(const QString &language);
    /// For a player who has deleted the history on purpose. The games that wait go into the new one.
    [[nodiscard]] Fault startAfresh();
    /// Deletes every game, with the copies of the history and the pasted lists. Returns the files that stayed.
    Result<QStringList> clear();

    Result<std::optional<GameRecord>> find(const QString &id) const;
    Result<int> count(const GameFilter &filter = {}) const;
    /// A page of games, the latest played first.
    Result<QList<GameRecord>> latest(int limit, int offset = 0, const GameFilter &filter = {}) const;
    /// The dailies that were begun, from one date to another, both included.
    Result<QMap<QDate, Outcome>> dailies(const QString &language, int boards, QDate from, QDate to) const;
    /// The secrets of the latest `limit` practice games with a list, the latest first.
    Result<QStringList> recentSecrets(const Category &category, int limit) const;
    /// The games of a match or a run, in the order of play.
    Result<QList<GameRecord>> series(const QString &id) const;
    /// The games of the series of that mode which was played last. A run must have that fingerprint of its `words`
    /// or, if version 1.1 stored it without one, that path.
    Result<QList<GameRecord>> latestSeries(Mode mode, const QString &words = {}, const QString &listPath = {}) const;
    Result<std::optional<StoredList>> list(const QString &fingerprint) const;

    /// The words of lessons, and the misses of runs and assignments, the earliest first.
    Result<QList<Recall>> recalls(const QString &language) const;

    /// Those that have a finished game or totals: dailies first, then each list at each length.
    Result<QList<Category>> categories() const;
    /// The finished games, the earliest first.
    Result<QList<GameScore>> scores(const Category &category) const;
    /// Those of dailies include the totals from another Wordle.
    Result<Statistics> statistics(const Category &category, QDate today) const;
    Result<std::optional<Totals>> totals(const QString &language) const;

signals:
    void statusChanged();
    /// A game has been saved here. The argument is its state as stored.
    void saved(const wordle::GameRecord &record);
    /// Any answer may differ now: the file can be read again, or has changed by more than a move.
    void changed();

private:
    template <typename Question>
    auto ask(Question question, bool withUnsaved = true) const -> Result<std::invoke_result_t<Question, GameTable &>>;
    [[nodiscard]] std::optional<GameRecord> findUnsaved(const QString &id) const;
    GameRecord addUnsaved(const GameRecord &record, const GameFinder &find);
    std::optional<GameRecord> writeUnsaved(Timeout timeout);
    Fault write(const std::function<void(GameTable &)> &change);
    void noteStatus() const;

    // A query changes no game, but it may find damage or a fault.
    mutable Database m_database;
    mutable Fault m_readFault; ///< Stays until a retry works, so that changed() then follows.
    mutable QList<qint64> m_unreadableRows;
    mutable std::optional<Rescue> m_rescueOfRows; ///< A rescue numbers the rows anew.
    mutable HistoryStatus m_signalledStatus;
    mutable QTimer m_retry;

    Records m_unsaved;
    Fault m_writeFault = Fault::None;
    bool m_retryFailed = false;
};

} // namespace wordle
