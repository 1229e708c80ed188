#pragma once

#include "coach/review.h"

// Names what was right or wrong with guesses that have been judged. It needs no search.
namespace wordle::coach {

/// `rows` has one entry for each guess of the game, complete but for its lesson.
[[nodiscard]] Lesson lessonOf(const Game &game, const QList<ReviewedGuess> &rows, int guess);

/// The lesson of the costliest mistake or, without one, of the most instructive good guess.
[[nodiscard]] Lesson mainLesson(const QList<ReviewedGuess> &rows);

} // namespace wordle::coach
