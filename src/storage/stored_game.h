#pragma once

#include "core/game_record.h"

namespace wordle {

// Lengths are in UTF-16 units.
constexpr int maxStoredText = 10'000; ///< A meaning, a clue or a list's path.
constexpr int maxStoredName = 1000;   ///< A list's entry or a player's name.
constexpr int maxStoredGuess = 256;
constexpr int maxStoredPlayers = 2;

/// The coach's overall marks for a finished game.
struct ReviewScore {
    int skill = 0;
    int luck = 0;

    bool operator==(const ReviewScore &) const = default;
};

/// A record that is known to replay, with what the replay showed.
struct StoredGame {
    GameRecord record;
    Outcome outcome = Outcome::Unfinished;
    int length = 0;
    std::optional<ReviewScore> review;

    /// Nothing if the record does not replay, contradicts itself or is over a limit.
    [[nodiscard]] static std::optional<StoredGame> from(const GameRecord &record);

    /// One JSON object, the same in the database and in an export. It veils the secret of an unfinished game.
    [[nodiscard]] QByteArray toJson() const;
    [[nodiscard]] static std::optional<StoredGame> fromJson(const QByteArray &json);

    [[nodiscard]] bool isOver() const { return outcome != Outcome::Unfinished; }
    /// The guesses that a win took, and 0 for any other game.
    [[nodiscard]] int score() const { return outcome == Outcome::Won ? int(record.guesses.size()) : 0; }
    /// Whether it is a daily that was begun on its date and not played after the next.
    [[nodiscard]] bool isOnTime() const;

    bool operator==(const StoredGame &) const = default;
};

/// Shortens the texts that are too long to store, since the game matters more than their ends.
[[nodiscard]] GameRecord cutToLimits(GameRecord record);

[[nodiscard]] QString kindName(GameKind kind);

[[nodiscard]] QByteArray veilText(const QString &text);
[[nodiscard]] QString unveilText(const QByteArray &bytes);

} // namespace wordle
