#pragma once

#include "storage/statistics.h"
#include "storage/stored_game.h"

namespace wordle {

/// All that can still be read of a damaged database.
struct Salvage {
    QList<StoredGame> games; ///< A game may be there in several of its states.
    QList<BroughtTotals> totals;
    int kept = 0;
    std::optional<int> lost;
};

/// Changes nothing in the database's files.
[[nodiscard]] Salvage salvage(const QString &database);

} // namespace wordle
