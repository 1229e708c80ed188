#include "ui/pages/words_page.h"

#include "ui/text/coach_text.h"
#include "ui/widgets/word_grid.h"

namespace wordle {

WordsPage::WordsPage(const Hint &hint, const Language &language) : Page(tr("Possible Words"), Scope::Move)
{
    constexpr int mostRows = 18;
    auto *grid = new WordGrid(mostRows, this);
    grid->setAccessibleName(CoachText::possible(hint));
    grid->setWords(hint.words, language);
    column()->addWidget(new Text(CoachText::possible(hint), this));
    column()->addWidget(grid);
    column()->addStretch();
}

} // namespace wordle
