#include "ui/commands/help_commands.h"

#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/how_to_play_dialog.h"
#include "ui/parts/widgets.h"
#include "ui/wording.h"

namespace wordle {

HelpCommands::HelpCommands(const WordleModel &model, MessageLine &message, const Look &look, QWidget *window)
    : Commands(window)
{
    howToPlay = add(tr("&How to Play"), Qt::Key_F1, [&look, window] { openDialog<HowToPlayDialog>(look, window); });
    sayKnown = add(tr("&Say What Is Known"), Qt::Key_F2,
                   [&model, &message] { message.say(Wording::knowledge(model.game())); });
    about = add(tr("&About %1").arg(WORDLE_DISPLAY_NAME), {}, [window] { openDialog<AboutDialog>(window); });
    about->setMenuRole(QAction::AboutRole);
    enableWhile(model, &WordleModel::hasGame, {sayKnown});
}

} // namespace wordle
