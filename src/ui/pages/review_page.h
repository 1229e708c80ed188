#pragma once

#include "coach/coach.h"
#include "core/game_record.h"
#include "ui/pages/page_view.h"

namespace wordle {

/// The coach's view of a finished game: first the verdict, then each guess.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    /// The game must have a guess.
    ReviewPage(const GameRecord &record, const Review &review, const Look &look);

private:
    [[nodiscard]] Card *verdict(const Game &game, const Review &review, const Look &look);
};

} // namespace wordle
