#pragma once

#include "ui/commands/commands.h"

namespace wordle {

/// Help with the words: asks the coach, and shows its answers.
class CoachCommands : public Commands
{
    Q_OBJECT

public:
    explicit CoachCommands(const CommandContext &context);

    QAction *hint;
    QAction *meaning;
    QAction *lookUp;
    QAction *review;
    QAction *solver;

private:
    void confirm(Confirmation::Spoiler spoiler);
    void showWords(const Hint &given);
    void showHint(const Hint &given, CoachModel::Step step);
};

} // namespace wordle
