#pragma once

#include "ui/menus.h"

namespace wordle {

class PlayArea;

/// All that is under the menu bar. A page opens beside the game where there is room, and in its place where there is
/// not.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(const CommandContext &context, const AllCommands &commands, const Appearance &appearance);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();
    /// Closes a page that covers the game, because there is something to see there.
    void uncoverGame();
    void widenWindow(int wanted);

    PageView &m_pages;
    PlayArea *m_play;
    QBoxLayout *m_row;
    int m_boards = 1;
};

} // namespace wordle
