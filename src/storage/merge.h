#pragma once

#include "core/game_record.h"

#include <functional>

// What happens when the history already has a game with the same id.
namespace wordle {

using GameFinder = std::function<std::optional<GameRecord>(const QString &id)>;
using GameKeeper = std::function<void(const GameRecord &)>;

/// Merges a game that was just played with its stored state, hands what has changed to `keep`, and returns the result.
/// No move of either is dropped: if they went different ways, the played one comes back under another id.
GameRecord mergePlayed(GameRecord played, const GameFinder &find, const GameKeeper &keep);

[[nodiscard]] GameRecord mergeImported(const GameRecord &imported, const GameRecord &stored);
/// Whether importing would carry the stored game further.
[[nodiscard]] bool supersedes(const GameRecord &imported, const GameRecord &stored);
/// Whether `later` is the same puzzle with all the guesses of `earlier`, and perhaps more.
[[nodiscard]] bool continues(const Game &later, const Game &earlier);

} // namespace wordle
