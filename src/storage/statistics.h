#pragma once

#include <QDate>
#include <QList>

#include <optional>

namespace wordle {

/// A group of games that has statistics of its own: a language's dailies, or practice with one list.
struct Category {
    bool daily = false;
    QString language;
    QString listPath;
    int length = 0;   ///< For practice. It may be `anyLength`.
    int attempts = 0; ///< For practice: only games that allowed this many tries, or 0 for all.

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

constexpr int maxBroughtGames = 99'999;

/// The figures that a player typed in from another Wordle. They are added to one language's dailies.
struct BroughtTotals {
    QString language;
    QDate broughtOn;
    Statistics figures; ///< `winsByGuesses` may cover fewer wins than `won`, or none.

    [[nodiscard]] bool isValid() const;
    [[nodiscard]] QByteArray toJson() const;
    [[nodiscard]] static std::optional<BroughtTotals> fromJson(const QByteArray &json);
    bool operator==(const BroughtTotals &) const = default;
};

/// Takes the games in the order of play.
[[nodiscard]] Statistics practiceStatistics(const QList<GameScore> &games);
/// Takes the games in any order.
[[nodiscard]] Statistics dailyStatistics(const QList<GameScore> &games, QDate today,
                                         const std::optional<BroughtTotals> &brought);

} // namespace wordle
