#pragma once

#include "ui/text/review_text.h"
#include "ui/theme/look.h"
#include "ui/widgets/components.h"

namespace wordle {

/// One guess of a review, with its scores and the coach's comment. It opens to show the reasons.
class GuessCard : public Card
{
    Q_OBJECT
public:
    GuessCard(const Game &game, const Review &review, int guess, const Look &look, QWidget *parent);

private:
    [[nodiscard]] QWidget *splits(const ReviewedGuess &row, const QString &played, const QString &choice,
                                  const Look &look);
    [[nodiscard]] QWidget *alternatives(const ReviewedGuess &row, const Language &language);
    [[nodiscard]] QWidget *words(const ReviewedGuess &row, bool hasWon, const Language &language);
};

} // namespace wordle
