#pragma once

#include "coach/coach.h"

#include <QCoreApplication>

namespace wordle {

/// Puts a review into the player's language. Guesses are counted from 0.
class ReviewText
{
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
public:
    /// It keeps the references.
    ReviewText(const Game &game, const Review &review) : m_game(game), m_review(review) {}

    [[nodiscard]] QString turningPoint() const;
    /// What a guess achieved, and what the coach thinks of it.
    [[nodiscard]] QString comment(int guess) const;

    [[nodiscard]] QString played(int guess) const;
    [[nodiscard]] QString coachChoice(int guess) const;
    [[nodiscard]] bool hasWon(int guess) const;

    [[nodiscard]] static QString split(const WordSplit &split);

private:
    [[nodiscard]] QString outcome(int guess) const;
    [[nodiscard]] QString purpose(int guess) const;
    [[nodiscard]] QString judgement(int guess) const;
    [[nodiscard]] QString correction(int guess) const;

    const Game &m_game;
    const Review &m_review;
};

} // namespace wordle
