#pragma once

#include "model/session.h"
#include "ui/play/message_line.h"

namespace wordle {

/// Tells the player what each move came to: in the message line, and in speech where the board shows it silently.
class Narrator : public QObject
{
    Q_OBJECT

public:
    Narrator(Session &session, MessageLine &line);

private:
    void gameStarted();
    void draftChanged(const Word &before);
    void refused(const Refusal &refusal);
    void guessMarked();
    void recoloured(int row, int position);
    void boardChosen();
    void gameEnded();
    void showRestingText();
    [[nodiscard]] QString restingText() const;
    /// The meaning and the letters that the player has been given.
    [[nodiscard]] QString meaning() const;
    [[nodiscard]] QString repeatWarning() const;
    [[nodiscard]] QString lastRow() const;

    Session &m_session;
    const WordleModel &m_model;
    MessageLine &m_line;
    bool m_isNewcomer; ///< Someone who has never played is invited to type.
};

} // namespace wordle
