#pragma once

#include "core/checker.h"

namespace wordle {

struct Contradiction {
    int guess = 0; ///< The first guess whose marks cannot be true together with those so far, counted from 0.
    Letter letter; ///< A letter that is at fault.
};

/// For marks that were entered by hand: finds out if no row of letters at all, word or not, could have given them.
/// The guesses must be of one length.
[[nodiscard]] std::optional<Contradiction> findContradiction(const QList<MarkedGuess> &guesses);

} // namespace wordle
