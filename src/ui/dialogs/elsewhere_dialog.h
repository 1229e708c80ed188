#pragma once

#include "core/game.h"

#include <QDialog>

#include <memory>

namespace Ui {
class ElsewhereForm;
} // namespace Ui

namespace wordle {

/// Takes the guesses and the answer of a game that was played somewhere else.
class ElsewhereDialog : public QDialog
{
    Q_OBJECT
public:
    ElsewhereDialog(const Language &language, Rule rule, QWidget *parent);
    ~ElsewhereDialog() override;

    [[nodiscard]] const Game &game() const { return m_game; }
    void accept() override;

private:
    /// Replays what has been typed, and says what is wrong with it, if anything.
    [[nodiscard]] QString replay();

    std::unique_ptr<Ui::ElsewhereForm> m_form;
    const Language &m_language;
    Game m_game;
};

} // namespace wordle
