#pragma once

#include "coach/coach.h"
#include "ui/look.h"

#include <QDialog>

namespace wordle {

/// The coach's view of each guess of a finished game.
class ReviewDialog : public QDialog
{
    Q_OBJECT
public:
    ReviewDialog(const Game &game, const Review &review, const Look &look, QWidget *parent);

private:
    [[nodiscard]] QWidget *card(const Game &game, int index, const ReviewedGuess &reviewed, const Look &look);
};

} // namespace wordle
