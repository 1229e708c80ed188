#pragma once

#include "ui/commands/commands.h"

namespace wordle {

/// Learning a list, and setting, handing in and marking an assignment.
class SchoolCommands : public Commands
{
    Q_OBJECT

public:
    explicit SchoolCommands(const CommandContext &context);

    QAction *learn;
    QAction *assign;
    QAction *handIn;

private:
    void reportLesson(const Schedule &schedule, bool isFinished);
};

} // namespace wordle
