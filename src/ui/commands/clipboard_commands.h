#pragma once

#include "core/puzzle_code.h"
#include "ui/commands/commands.h"
#include "ui/play/message_line.h"

namespace wordle {

/// Results and puzzle codes go out; codes, words and lists come in.
class ClipboardCommands : public Commands
{
    Q_OBJECT
public:
    ClipboardCommands(WordleModel &model, MessageLine &message, const Look &look, QWidget *window);

    QAction *copyResult;
    QAction *copyText;
    QAction *copyCode;
    QAction *copyCodeWithNotes;
    QAction *paste;

signals:
    void codePasted(const wordle::Puzzle &puzzle, const wordle::CodeNotes &notes);
    void wordsPasted(const QString &text);

private:
    void copy(const QString &text);
    void pasteText(const QString &text);
    void pasteWord(const QString &word);

    WordleModel &m_model;
    MessageLine &m_message;
};

} // namespace wordle
