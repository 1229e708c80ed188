#pragma once

#include "core/game_record.h"

#include <QDate>
#include <QList>

#include <optional>

namespace wordle {

/// What makes a game's results unfit to be counted with those of the classic game.
struct Variant {
    int boards = 1;
    Aids aids;

    [[nodiscard]] static Variant of(const GameRecord &record) { return {record.game.boardCount(), record.aids}; }
    /// As it is stored. The classic game's is empty.
    [[nodiscard]] QString name() const;
    [[nodiscard]] static Variant named(const QString &name);

    bool operator==(const Variant &) const = default;
};

/// A group of games that has statistics of its own: a language's dailies, or practice with one list.
struct Category {
    bool daily = false;
    QString language;
    QString listPath;
    int length = 0;   ///< For practice. It may be `anyLength`.
    int attempts = 0; ///< For practice: only games that allowed this many tries, or 0 for all.
    Variant variant;

    /// The statistics that a game counts in, if any. A player's own list is counted across its lengths.
    [[nodiscard]] static std::optional<Category> of(const GameRecord &record);

    bool operator==(const Category &) const = default;
};

struct Statistics {
    int played = 0;
    int won = 0;
    int streak = 0;
    int bestStreak = 0;
    QList<int> winsByGuesses; ///< Element 0 counts wins at the first guess.

    [[nodiscard]] int percentWon() const { return played > 0 ? qRound(100.0 * won / played) : 0; }
    /// Over the wins in `winsByGuesses`; 0 if there is none.
    [[nodiscard]] double averageGuesses() const;
    bool operator==(const Statistics &) const = default;
};

/// All that statistics need of a finished game.
struct GameScore {
    int guesses = 0; ///< 0 for a loss.
    int attempts = 0;
    QDate onTimeFor; ///< A daily's date, if it was played in time to count for the streak.
};

/// All that a learner's schedule needs of a finished word of a run, an assignment or a lesson.
struct Recall {
    QString secret;
    QDate date;
    int guesses = 0;        ///< 0 for a miss.
    bool wasHelped = false; ///< By the coach, or by being told that the length was wrong.

    [[nodiscard]] bool wasMissed() const { return guesses == 0; }
};

constexpr int maxTotalGames = 99'999;

/// The figures that a player typed in from another Wordle. They are added to one language's dailies.
struct Totals {
    QString language;
    QDate enteredOn;     ///< The day on which their streak was alive.
    Statistics figures;  ///< `winsByGuesses` may cover fewer wins than `won`, or none.
    qint64 editedAt = 0; ///< Rises with each correction, so that an import keeps the latest.

    [[nodiscard]] bool isValid() const;

    bool operator==(const Totals &) const = default;
};

/// Takes the games in the order of play.
[[nodiscard]] Statistics practiceStatistics(const QList<GameScore> &games);
/// Takes the games in any order.
[[nodiscard]] Statistics dailyStatistics(const QList<GameScore> &games, QDate today,
                                         const std::optional<Totals> &totals);

} // namespace wordle
