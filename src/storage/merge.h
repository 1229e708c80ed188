#pragma once

#include "storage/stored_game.h"

#include <functional>

namespace wordle {

using GameFinder = std::function<std::optional<StoredGame>(const QString &id)>;

/// What to store for a game that was just played, given what is stored. No move of either is dropped:
/// if they went different ways, the played one comes back under another id.
[[nodiscard]] StoredGame settle(StoredGame played, const GameFinder &find);

/// Whether an imported game takes the place of the stored one with its id.
[[nodiscard]] bool supersedes(const StoredGame &imported, const StoredGame &stored);

} // namespace wordle
