#pragma once

#include "model/dealer.h"
#include "model/match.h"
#include "model/wordle_model.h"

#include <QCoreApplication>

namespace wordle {

/// What the header says of the game on the board.
class Caption
{
    Q_DECLARE_TR_FUNCTIONS(Caption)
public:
    /// The kind of game: "Daily · 25 December", or a list's name.
    [[nodiscard]] static QString title(const WordleModel &model, QDate today);
    /// Where its words come from, and on what terms it is played.
    [[nodiscard]] static QString terms(const WordleModel &model, const Dealer &dealer, const Match &match);

private:
    [[nodiscard]] static QString wordsInPlay(const WordleModel &model, const Dealer &dealer);
};

} // namespace wordle
