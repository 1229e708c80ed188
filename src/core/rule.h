#pragma once

#include "core/checker.h"
#include "core/refusal.h"

namespace wordle {

/// Ordered from loose to strict. The numbers are in puzzle codes, so they never change.
enum class Rule : std::uint8_t {
    Free,  ///< Clues are optional.
    Reuse, ///< Exact letters stay, and revealed letters are used as often as revealed.
    Fit,   ///< A guess could be the secret, by all that is known.
};

/// The name on the command line and in stored data.
[[nodiscard]] QString ruleName(Rule rule);
[[nodiscard]] std::optional<Rule> parseRule(const QString &name);

/// The first clue that the guess ignores and the rule insists on.
[[nodiscard]] std::optional<Refusal> breach(Rule rule, const QList<MarkedGuess> &earlier, const Word &guess);

} // namespace wordle
