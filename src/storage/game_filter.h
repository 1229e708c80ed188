#pragma once

#include "core/game_record.h"

namespace wordle {

/// Which games to list. A part that is empty lets every game through.
struct GameFilter {
    std::optional<GameKind> kind;
    std::optional<Outcome> outcome;
    QString wordStart; ///< Matches finished games only, so that searching gives no secret away.
};

} // namespace wordle
