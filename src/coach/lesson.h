#pragma once

#include "coach/review.h"

// Names what was right or wrong with guesses that have been judged. It needs no search.
namespace wordle::coach {

/// A guess that costs fewer tries than this, on average, is not worth correcting.
constexpr double leastMistake = 0.1;
/// A guess that costs no more than this is let pass, if it broke no rule of thumb and worked out.
constexpr double smallMistake = 0.3;
/// As many words as a player can hold in mind.
constexpr int fewWords = 6;
/// Among more words than this, a player is not yet going for the win.
constexpr int manyWords = 15;

/// `rows` has one entry for each guess of the game, complete but for its lesson.
[[nodiscard]] Lesson lessonOf(const Game &game, const QList<ReviewedGuess> &rows, int guess);

/// The same for a game on one board or several.
[[nodiscard]] Lesson lessonOnBoards(const Game &game, const QList<ReviewedGuess> &rows, int guess);

/// Whether the guess was the only word left on a board, so that there was nothing to decide.
[[nodiscard]] bool readyBoardSolved(const ReviewedGuess &row);

/// The board that was unsolved for longest, whose rows are Game::guesses().
[[nodiscard]] int lastBoardOf(const Game &game);

/// The lesson of the costliest mistake or, without one, of the most instructive good guess.
[[nodiscard]] Lesson mainLesson(const QList<ReviewedGuess> &rows);

} // namespace wordle::coach
