#include "ui/pages/words_page.h"

#include "ui/text/coach_text.h"
#include "ui/widgets/word_grid.h"

namespace wordle {

WordsPage::WordsPage(const Hint &hint, int board, const Language &language) : Page(tr("Possible Words"), Scope::Move)
{
    constexpr int mostRows = 15;
    auto *card = new Card(this);
    card->setFocusPolicy(Qt::NoFocus);
    auto *grid = new WordGrid(mostRows, card);
    grid->setAccessibleName(tr("Words"));
    grid->setWords(hint.boards[board].words, language);
    for (QListWidgetItem *advised : grid->findItems(toCapitals(hint.guess, language), Qt::MatchExactly))
        grid->setCurrentItem(advised);
    card->column()->addWidget(new Heading(CoachText::wordsTitle(hint, board), card));
    card->column()->addWidget(grid);
    column()->addWidget(card);
    column()->addStretch();
}

} // namespace wordle
