#pragma once

#include "model/job.h"
#include "model/word_source.h"
#include "ui/widgets/mark_editor.h"
#include "ui/widgets/word_grid.h"

#include <QDialog>

#include <memory>

namespace Ui {
class ElsewhereForm;
} // namespace Ui

namespace wordle {

/// Takes the guesses of a game that is played somewhere else. It gives hints from their marks while that game goes
/// on, and is accepted once the answer is known and the game can be reviewed.
class ElsewhereDialog : public QDialog
{
    Q_OBJECT
public:
    /// What Enter does at first. After that, it follows how far the game is.
    enum class Aim : std::uint8_t { Hint, Review };

    ElsewhereDialog(WordSource words, Rule rule, Aim aim, const Look &look, QWidget *parent);
    ~ElsewhereDialog() override;

    /// The game to review, once the dialog is accepted.
    [[nodiscard]] const Game &game() const { return m_game; }
    void accept() override;

protected:
    bool event(QEvent *event) override;

private:
    [[nodiscard]] QStringList typedGuesses() const;
    [[nodiscard]] QString typedAnswer() const;
    [[nodiscard]] bool isSolved() const;

    void showGuesses();
    void noteChange();
    void askForHint();
    void showHint(const Hint &hint, const QStringList &others);

    // Each of these says what is wrong, if anything.
    [[nodiscard]] QString problemWithWords(const QStringList &words) const;
    [[nodiscard]] QString problemWithMarks() const;
    [[nodiscard]] QString problemWithHint() const;
    /// Plays the guesses against the answer, into m_game.
    [[nodiscard]] QString replay();

    std::unique_ptr<Ui::ElsewhereForm> m_form;
    WordSource m_words;
    Aim m_aim;
    MarkEditor *m_marks;
    WordGrid *m_possible;
    QMap<Word, Feedback> m_setMarks; ///< The marks that the player has set, which stay with a guess if it moves.
    Game m_game;
    Job m_hinting;
};

} // namespace wordle
