#pragma once

#include "core/rule.h"

namespace wordle::coach {

/// What a rule asks of later guesses. The coach looks at nothing else of a rule.
struct Strictness {
    bool keepsRevealed = false;  ///< Exact letters stay, and revealed letters are used again.
    bool avoidsExcluded = false; ///< On top of that, no letter stands where the marks have ruled it out.
};

/// The switch has no default, so a new rule does not compile until it is described here.
[[nodiscard]] constexpr Strictness strictnessOf(Rule rule)
{
    switch (rule) {
    case Rule::Free:
        return {};
    case Rule::Reuse:
        return {.keepsRevealed = true};
    case Rule::Fit:
        return {.keepsRevealed = true, .avoidsExcluded = true};
    }
    return {};
}

} // namespace wordle::coach
