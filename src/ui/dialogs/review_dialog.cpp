#include "ui/dialogs/review_dialog.h"

#include "ui/parts/bar.h"
#include "ui/parts/card.h"
#include "ui/parts/tile_row.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"

#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace wordle {

ReviewDialog::ReviewDialog(const Game &game, const Review &review, const Look &look, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Review"));
    auto *cards = new QWidget(this);
    auto *column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    for (int index = 0; index < review.guesses.size(); ++index)
        column->addWidget(card(game, index, review.guesses[index], look));
    column->addStretch();

    auto *scroll = new QScrollArea(this);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(cards);
    const int wide = cards->minimumSizeHint().width();
    scroll->setMinimumSize(wide + scroll->verticalScrollBar()->sizeHint().width(),
                           std::min(cards->heightForWidth(wide), screen()->availableSize().height() * 3 / 5));

    QString about = tr("Skill is how close a guess came to the coach’s. Luck is how kindly its marks fell.");
    if (review.answerOutside)
        about += ' ' + tr("This answer is not among our secrets, so it was counted in with them.");
    setAccessibleDescription(about);
    auto *page = new QVBoxLayout(this);
    page->addWidget(headingLabel(Wording::result(game), this));
    page->addWidget(scroll, 1);
    page->addWidget(plainLabel(about, this));
    addCloseButton(this, page);
    cards->findChild<Card *>()->setFocus();
}

QWidget *ReviewDialog::card(const Game &game, int index, const ReviewedGuess &reviewed, const Look &look)
{
    const MarkedGuess &guess = game.guesses()[index];
    const QString played = toCapitals(guess.word.join(QString()), game.language());
    QString text = guess.word == game.secret()
                       ? tr("Found among %Ln possible word(s).", nullptr, reviewed.before)
                       : tr("Possible words: %L1 before, %L2 after.").arg(reviewed.before).arg(reviewed.after);
    if (toWord(reviewed.coachChoice, game.language()) == guess.word)
        text += ' ' + tr("The coach agrees.");
    else if (!reviewed.coachChoice.isEmpty())
        text += ' ' + tr("The coach would play %1.").arg(toCapitals(reviewed.coachChoice, game.language()));
    if (reviewed.ignored)
        text += '\n' + tr("This ignored a clue. %1").arg(Wording::fact(*reviewed.ignored, game));

    auto *card = new Card(QAccessible::Chart, this);
    const int labelWidth =
        std::max(fontMetrics().horizontalAdvance(tr("Skill")), fontMetrics().horizontalAdvance(tr("Luck")));
    auto *skill = new Bar({tr("Skill"), labelWidth, reviewed.skill, 100}, look.colours.of(Mark::Exact), card);
    auto *luck = new Bar({tr("Luck"), labelWidth, reviewed.luck, 100}, look.colours.of(Mark::Misplaced), card);
    card->setAccessibleName(tr("Guess %1: %2.").arg(index + 1).arg(played) + ' ' + text + ' ' +
                            skill->accessibleName() + ", " + luck->accessibleName());
    auto *grid = new QGridLayout(card);
    grid->setVerticalSpacing(3);
    grid->addWidget(tileRow(guess, game.language(), look, card), 0, 0, 2, 1);
    grid->addWidget(skill, 0, 1);
    grid->addWidget(luck, 1, 1);
    grid->addWidget(plainLabel(text, card), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(1, 190);
    return card;
}

} // namespace wordle
