#pragma once

#include "storage/records.h"

namespace wordle {

/// All that can still be read of a damaged database.
struct Salvage {
    Records records; ///< A game may be there in several of its states.
    int kept = 0;
    std::optional<int> lost;
};

/// Changes nothing in the database's files.
[[nodiscard]] Salvage salvage(const QString &database);

} // namespace wordle
