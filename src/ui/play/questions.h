#pragma once

#include "model/confirmation.h"
#include "ui/play/message_line.h"

#include <QAction>

namespace wordle {

/// The commands that can spoil a daily.
struct Spoilers {
    QAction *giveUp;
    QAction *hint;
    QAction *clue;
};

/// Shows the confirmation's questions in the message line, each with a button that repeats the command.
void askThrough(MessageLine &message, Confirmation &confirmation, const Spoilers &commands);

} // namespace wordle
