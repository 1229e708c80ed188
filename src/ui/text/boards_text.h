#pragma once

#include "core/game_record.h"

#include <QCoreApplication>

namespace wordle {

/// Says how a game on several boards stands, mostly for speech.
class BoardsText
{
    Q_DECLARE_TR_FUNCTIONS(BoardsText)

public:
    [[nodiscard]] static QString count(int boards);
    /// What the last guess has revealed on each board, and nothing that was known before.
    [[nodiscard]] static QString news(const Game &game);
    /// All that is known of one board, and how the game stands.
    [[nodiscard]] static QString knowledge(const Game &game, int board);
    [[nodiscard]] static QString solved(const Game &game);
    [[nodiscard]] static QString result(const Game &game);
    /// Each word with its meaning.
    [[nodiscard]] static QString meanings(const GameRecord &record);

private:
    [[nodiscard]] static QStringList newsOf(const Board &board);
};

} // namespace wordle
