#pragma once

#include "model/coach_model.h"

#include <QCoreApplication>

namespace wordle {

/// Puts the coach's answers into the player's language.
class CoachText
{
    Q_DECLARE_TR_FUNCTIONS(CoachText)
public:
    /// A title for the words of one of the hint's boards.
    [[nodiscard]] static QString wordsTitle(const Hint &hint, int board);
    /// The first step of a hint.
    [[nodiscard]] static QString count(const Hint &hint);
    /// The second step: a guess, and why.
    [[nodiscard]] static QString advice(const Hint &hint, const Language &language);
    [[nodiscard]] static QString obstacle(CoachModel::Obstacle obstacle);
    [[nodiscard]] static QString meaning(const BlankedMeaning &blanked, const Game &game);
    [[nodiscard]] static QString contradiction(const Contradiction &found, const Language &language);
    /// What follows "to test": "B, W and D", or "the position of R".
    [[nodiscard]] static QString tested(const TestedLetters &letters, const Language &language);

private:
    [[nodiscard]] static QString countOnBoards(const Hint &hint);
    [[nodiscard]] static QString adviceOnBoards(const Hint &hint, const Language &language);
};

} // namespace wordle
