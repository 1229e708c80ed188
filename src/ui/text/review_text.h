#pragma once

#include "coach/review.h"

#include <QCoreApplication>

namespace wordle {

/// Puts a review into the player's language. Guesses are counted from 0.
class ReviewText
{
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
public:
    /// It keeps the references.
    ReviewText(const Game &game, const Review &review) : m_game(game), m_review(review) {}

    /// Who won: the player or the coach.
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString lessonTitle() const;
    [[nodiscard]] QString lesson() const;
    /// What a guess achieved, and what the coach thinks of it.
    [[nodiscard]] QString comment(int guess) const;

    /// The player's word, in capitals.
    [[nodiscard]] QString played(int guess) const;

private:
    const Game &m_game;
    const Review &m_review;
};

} // namespace wordle
