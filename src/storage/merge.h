#pragma once

#include "storage/stored_game.h"

#include <functional>

namespace wordle {

using GameFinder = std::function<std::optional<StoredGame>(const QString &id)>;
using GameKeeper = std::function<void(const StoredGame &)>;

/// Merges a game that was just played with its stored state, hands what has changed to `keep`, and returns the result.
/// No move of either is dropped: if they went different ways, the played one comes back under another id.
StoredGame settle(StoredGame played, const GameFinder &find, const GameKeeper &keep);

/// Merges an imported game with the stored one that has its id.
[[nodiscard]] StoredGame mergeImported(const StoredGame &imported, const StoredGame &stored);

} // namespace wordle
