#pragma once

#include "ui/menus/stage.h"

#include <QMenu>

namespace wordle {

/// Starting and ending games, and looking back on them.
class GameMenu : public QMenu
{
    Q_OBJECT
public:
    explicit GameMenu(const Stage &stage);

    /// The next round of a match, or else a new game.
    void playAgain();

signals:
    void reviewWanted(const wordle::GameRecord &record);

private:
    void startTwoPlayer();
    void giveUp();
    void showArchive();
    void showHistory();
    void showSettings();

    Stage m_stage;
};

} // namespace wordle
