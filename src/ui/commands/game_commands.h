#pragma once

#include "model/confirmation.h"
#include "model/session.h"
#include "ui/commands/commands.h"
#include "ui/look.h"

namespace wordle {

/// Starting and ending games, and setting their terms.
class GameCommands : public Commands
{
    Q_OBJECT
public:
    GameCommands(Session &session, Confirmation &confirmation, const Look &look, QWidget *window);

    QAction *newGame;
    QAction *daily;
    QAction *archive;
    QAction *giveUp;
    QList<QAction *> presets; ///< Classic, Easy and Hard. An action's data is its number of tries.
    QAction *twoPlayer;
    QAction *playAgain; ///< The next round of a match, or else a new game.
    QAction *settings;
    QAction *quit;

private:
    void refresh();
    void startTwoPlayer();
    void showArchive();
    void showSettings();

    Session &m_session;
    const Look &m_look;
};

} // namespace wordle
