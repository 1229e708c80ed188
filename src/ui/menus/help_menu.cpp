#include "ui/menus/help_menu.h"

#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/how_to_play_dialog.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"

namespace wordle {

HelpMenu::HelpMenu(const Stage &stage) : QMenu(tr("&Help"), stage.window)
{
    addCommand(this, tr("&How to Play"), Qt::Key_F1,
               [stage] { openDialog<HowToPlayDialog>(stage.look(), stage.window); });
    addCommand(this, tr("&Say What Is Known"), Qt::Key_F2,
               [stage] { stage.message.say(Wording::knowledge(stage.model().game())); });
    addSeparator();
    addCommand(this, tr("&About %1").arg(WORDLE_DISPLAY_NAME), {}, [stage] {
        openDialog<AboutDialog>(stage.window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace wordle
