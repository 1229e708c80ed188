#include "ui/pages/review_page.h"

#include "ui/pages/guess_card.h"
#include "ui/widgets/bar.h"
#include "ui/widgets/board_view.h"

namespace wordle {

ReviewPage::ReviewPage(const GameRecord &record, const Review &review, const Look &look)
    : Page(tr("Review"), Scope::Game)
{
    column()->addWidget(verdict(record.game, review, look));
    for (int guess = 0; guess < review.guesses.size(); ++guess)
        column()->addWidget(new GuessCard(record.game, review, guess, look, this));
    if (review.answerOutside)
        column()->addWidget(
            (new Text(tr("This word is not one that the game picks, so the coach added it to them."), this))->quiet());
    column()->addStretch();
}

Card *ReviewPage::verdict(const Game &game, const Review &review, const Look &look)
{
    const auto triesOf = [](const Game &played) {
        return played.outcome() == Outcome::Won ? QString::number(played.guesses().size()) : QString("X");
    };
    auto *card = new Card(this);
    card->setObjectName("verdict");
    card->say<Title>(tr("You %1, coach %2").arg(triesOf(game), triesOf(review.coachGame)));
    card->say<Text>(ReviewText(game, review).turningPoint());

    auto *boards = new QHBoxLayout;
    for (const Game *played : {&game, &review.coachGame})
        boards->addWidget(new BoardPicture(played->guesses(), game.language(), 1.5, look, card), 1,
                          Qt::AlignTop | Qt::AlignHCenter);
    card->column()->addLayout(boards);
    card->column()->addWidget(
        new BarChart({{tr("Skill"), review.skill, skillRole}, {tr("Luck"), review.luck, luckRole}}, 100, card));
    card->addToName(tr("Skill %1, luck %2").arg(review.skill).arg(review.luck));
    return card;
}

} // namespace wordle
