#pragma once

#include "coach/search/word_set.h"

namespace wordle::coach {

/// The guesses that are worth trying on these answers, where the rule leaves later guesses free. It drops every guess
/// whose useful pieces all occur in another, since that one splits the answers at least as finely. After a guess
/// with no hit, that is most of them. The answers are always kept.
[[nodiscard]] WordIds undominated(const WordSet &guesses, const WordSet &answers);

} // namespace wordle::coach
