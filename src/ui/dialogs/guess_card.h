#pragma once

#include "ui/look.h"
#include "ui/parts/card.h"
#include "ui/review_wording.h"

namespace wordle {

/// One guess of a review, with its scores and the coach's comment. It opens to show the reasons.
class GuessCard : public Card
{
    Q_OBJECT
public:
    GuessCard(const Game &game, const Review &review, int guess, const Look &look, QWidget *parent);

signals:
    void opened();

private:
    [[nodiscard]] QWidget *splits(const ReviewedGuess &row, const QString &played, const QString &choice,
                                  const Look &look);
    [[nodiscard]] QWidget *alternatives(const ReviewedGuess &row, const Language &language, const Look &look);
    [[nodiscard]] QWidget *words(const ReviewedGuess &row, bool hasWon, const Language &language);
};

} // namespace wordle
