#pragma once

#include "coach/coach.h"
#include "ui/look.h"

#include <QDialog>

namespace wordle {

/// The coach's view of a finished game: first the verdict, then each guess.
class ReviewDialog : public QDialog
{
    Q_OBJECT
public:
    /// The game must have a guess.
    ReviewDialog(const Game &game, const Review &review, const Look &look, QWidget *parent);

private:
    [[nodiscard]] QWidget *verdict(const Game &game, const Review &review, const Look &look);
    [[nodiscard]] QWidget *score(const QString &name, int value, const QString &meaning);
    /// One side's guesses in small, under `title`, which takes the result as %1.
    [[nodiscard]] QWidget *board(const QString &title, const Game &game, const Look &look);
};

} // namespace wordle
