#pragma once

#include "ui/commands/commands.h"

namespace wordle {

/// Results and puzzles go out; codes, words and lists come in.
class ClipboardCommands : public Commands
{
    Q_OBJECT

public:
    explicit ClipboardCommands(const CommandContext &context);

    /// A copied result has the boards' layout.
    void setBoardsInRow(int boards) { m_boardsInRow = boards; }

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
    int m_boardsInRow = 1;
};

} // namespace wordle
