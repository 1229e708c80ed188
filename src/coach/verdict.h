#pragma once

#include "coach/coach.h"

namespace wordle::coach {

/// Fills in a review's overall skill and luck and its turning point, from its guesses.
void addVerdict(Review &review);

} // namespace wordle::coach
