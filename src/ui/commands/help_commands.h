#pragma once

#include "ui/commands/commands.h"
#include "ui/play/message_line.h"

namespace wordle {

class HelpCommands : public Commands
{
    Q_OBJECT
public:
    HelpCommands(const WordleModel &model, MessageLine &message, const Look &look, QWidget *window);

    QAction *howToPlay;
    QAction *sayKnown;
    QAction *about;
};

} // namespace wordle
