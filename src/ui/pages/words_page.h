#pragma once

#include "coach/coach.h"
#include "ui/pages/page_view.h"

namespace wordle {

/// The last step of a hint: the words that are still possible on a board.
class WordsPage : public Page
{
    Q_OBJECT

public:
    WordsPage(const Hint &hint, int board, const Language &language);
};

} // namespace wordle
