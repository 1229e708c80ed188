#pragma once

#include "ui/commands/clipboard_commands.h"
#include "ui/commands/coach_commands.h"
#include "ui/commands/game_commands.h"
#include "ui/commands/history_commands.h"
#include "ui/commands/list_commands.h"
#include "ui/commands/school_commands.h"
#include "ui/commands/view_commands.h"

#include <QMenuBar>

namespace wordle {

struct AllCommands {
    GameCommands *game;
    ListCommands *lists;
    ClipboardCommands *clipboard;
    CoachCommands *coach;
    HistoryCommands *history;
    ViewCommands *view;
    SchoolCommands *school;
};

/// Lays the commands out. It decides nothing.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void fillBar(QMenuBar *bar, const AllCommands &commands);
    /// The menu under the header's title: all that can be played.
    [[nodiscard]] static QMenu *games(const AllCommands &commands, QWidget *parent);
};

} // namespace wordle
