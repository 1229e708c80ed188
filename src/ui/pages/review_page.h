#pragma once

#include "coach/review.h"
#include "model/session.h"
#include "ui/pages/page_view.h"

#include <QPushButton>

namespace wordle {

/// The coach's view of a finished game: who won and one lesson, and then each guess.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    ReviewPage(Session &session, GameRecord record, Review review, const Look &look);

private:
    [[nodiscard]] Card *lessonCard();
    [[nodiscard]] QLayout *boards(Card *card) const;
    [[nodiscard]] Card *guessCard(int guess);
    [[nodiscard]] QWidget *details(int guess, Card *card);
    /// Null if no other word was possible before that guess, or the game has several boards.
    [[nodiscard]] QPushButton *drillButton(int guess, QWidget *parent);
    [[nodiscard]] static QWidget *scoreBars(const ReviewScore &score, Card *card);

    Session &m_session;
    GameRecord m_record;
    Review m_review;
    const Look &m_look;
};

} // namespace wordle
