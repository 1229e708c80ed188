#pragma once

#include "ui/commands/commands.h"

namespace wordle {

/// Starting and ending games, matches and runs, and setting their options.
class GameCommands : public Commands
{
    Q_OBJECT

public:
    explicit GameCommands(const CommandContext &context);

    QAction *newGame;
    QAction *next; ///< Whatever follows a finished game. Its text says what that is.
    QAction *daily;
    QAction *practice;
    QAction *archive;
    QAction *twoPlayer;
    QAction *playThrough;
    QAction *giveUp;
    QAction *endMatch;
    QAction *summary;
    QAction *startOver;
    QList<QAction *> presets; ///< Classic, Easy and Hard. An action's data is its number of tries.
    QList<QAction *> boards;  ///< An action's data is its number of boards.
    QAction *hardMode;

private:
    void refresh();
    [[nodiscard]] QString nextText() const;
    void toggleHardMode();
    void sayIfLater(Effect effect);
    void askForSecret(const Match &match, const WordSource &words);
    void showSummary(const GameRecord &record);
};

} // namespace wordle
