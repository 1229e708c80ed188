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
    /// Averages are set against each other only if the coach's is less than this share of the player's.
    static constexpr double clearlyFewer = 0.85;

    [[nodiscard]] QString outcome(int guess) const;
    [[nodiscard]] QString mistake(const Lesson &lesson) const;
    [[nodiscard]] QString remedy(const Lesson &lesson) const;
    [[nodiscard]] QString advice(const Lesson &lesson) const;
    [[nodiscard]] QString praise(const Lesson &lesson) const;
    [[nodiscard]] QString trap(const Lesson &lesson) const;
    [[nodiscard]] QString comparison(const Lesson &lesson) const;

    // For a guess on several unsolved boards.
    [[nodiscard]] QString lessonOnBoards(const Lesson &lesson) const;
    [[nodiscard]] QString commentOnBoards(int guess) const;
    [[nodiscard]] QString faultOnBoards(const Lesson &lesson) const;
    [[nodiscard]] QString remedyOnBoards(const Lesson &lesson) const;
    [[nodiscard]] QString adviceOnBoards(const Lesson &lesson) const;

    [[nodiscard]] static QString paragraph(QStringList sentences);
    [[nodiscard]] QString capitals(const QString &text) const;
    [[nodiscard]] QString pattern(const Lesson &lesson) const;
    [[nodiscard]] QString letters(const Word &word, const QList<int> &positions) const;

    const Game &m_game;
    const Review &m_review;
};

} // namespace wordle
