#include "core/game_record.h"

namespace wordle {

std::optional<Game> GameRecord::replay() const
{
    if (!puzzle.isValid())
        return std::nullopt;
    Game game(puzzle);
    for (const QString &guess : guesses)
        if (!isLetters(guess) || !game.play(toWord(guess, game.language())))
            return std::nullopt;
    if (gaveUp)
        game.giveUp();
    return game;
}

QString dailyId(const QString &language, QDate date)
{
    return "daily-" + language + '-' + date.toString(Qt::ISODate);
}

} // namespace wordle
