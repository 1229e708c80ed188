#pragma once

#include "model/confirmation.h"
#include "model/session.h"
#include "ui/commands/commands.h"
#include "ui/play/message_line.h"

namespace wordle {

/// Starting and ending games, and setting their terms.
class GameCommands : public Commands
{
    Q_OBJECT
public:
    GameCommands(Session &session, Confirmation &confirmation, MessageLine &message, const Look &look, QWidget *window);

    QAction *newGame;
    QAction *daily;
    QAction *practice;
    QAction *archive;
    QAction *giveUp;
    QList<QAction *> presets; ///< Classic, Easy and Hard. An action's data is its number of tries.
    QAction *hardMode;
    QAction *twoPlayer;
    QAction *playAgain; ///< Whatever follows a finished game. Its text says what that is.
    QAction *settings;
    QAction *quit;

private:
    void refresh();
    [[nodiscard]] QAction *sequel() const;
    void toggleHardMode();
    void startTwoPlayer();
    void showArchive();
    void showSettings();

    Session &m_session;
    MessageLine &m_message;
    const Look &m_look;
};

} // namespace wordle
