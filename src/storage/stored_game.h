#pragma once

#include "core/game_record.h"

namespace wordle {

/// In UTF-16 units, for a meaning and for a list's path.
constexpr int maxStoredText = 10'000;
constexpr int maxStoredGuess = 256;

/// A record that is known to replay, with what the replay showed.
struct StoredGame {
    GameRecord record;
    Outcome outcome = Outcome::Unfinished;
    int length = 0;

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
};

[[nodiscard]] QString kindName(GameKind kind);

[[nodiscard]] QByteArray veilText(const QString &text);
[[nodiscard]] QString unveilText(const QByteArray &bytes);

} // namespace wordle
