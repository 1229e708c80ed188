#pragma once

#include "core/game.h"

#include <QDateTime>

namespace wordle {

enum class GameKind : std::uint8_t {
    Practice,
    Daily, ///< Today's puzzle, or one from the archive.
    TwoPlayer,
    Code,
};

/// A game's place among games that belong together: a match (kind TwoPlayer) or a run through a list (kind Practice).
struct Series {
    QString id;          ///< A UUID; empty for a game that stands alone.
    int round = 0;       ///< From 1.
    int size = 0;        ///< The number of words in a run.
    int shuffle = 0;     ///< The seed that orders a run's words.
    QString retryOf;     ///< The id of the run whose missed words this run deals.
    QStringList players; ///< The names in a match, if the players gave any.
    bool ended = false;  ///< Set on the latest round when the players end the series. It is never unset.

    bool operator==(const Series &) const = default;
};

/// A game as it is kept: its puzzle, its guesses, and where and when they came from.
struct GameRecord {
    QString id; ///< A UUID; for a daily, dailyId(), so that a date has one record.
    GameKind kind = GameKind::Practice;
    Puzzle puzzle;
    QString meaning;     ///< Of the secret, so that it outlives the list.
    QStringList guesses; ///< Each as its tiles, joined.
    bool gaveUp = false;
    bool hinted = false;

    QString listPath;   ///< The file that the secret came from; empty for a built-in list.
    int seed = 0;       ///< 0 for none.
    int seededGame = 0; ///< The game's number under that seed, from 1.
    QDate dailyDate;

    QDate begunOn;       ///< The local date of the first move; invalid until there is one.
    QDate lastPlayedOn;  ///< The local date of the latest move.
    qint64 playedAt = 0; ///< The time of the latest move, in milliseconds since 1970.

    QString entry; ///< The list's entry as it was written, such as "der Hund".
    QString clue;  ///< From the player who set the secret.
    Series series;

    [[nodiscard]] bool isBegun() const { return !guesses.isEmpty() || gaveUp || hinted; }

    /// The game as it stands, or nothing if the puzzle is not valid or a guess does not replay.
    [[nodiscard]] std::optional<Game> replay() const;

    bool operator==(const GameRecord &) const = default;
};

[[nodiscard]] QString dailyId(const QString &language, QDate date);

} // namespace wordle
