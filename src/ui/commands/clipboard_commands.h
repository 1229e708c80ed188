#pragma once

#include "ui/commands/commands.h"

namespace wordle {

/// Results and puzzles go out; codes, words and lists come in.
class ClipboardCommands : public Commands
{
    Q_OBJECT

public:
    explicit ClipboardCommands(const CommandContext &context);

    QAction *copyResult;
    QAction *copyCounts;
    QAction *copyText;
    QAction *sendThisPuzzle;
    QAction *sendPuzzle;
    QAction *paste;

private:
    void copy(const QString &text);
    void askForSecret(const WordSource &words);
    void pasteText(const QString &text);
    void pasteWord(const QString &word);
    void offerList(const QString &text);
};

} // namespace wordle
