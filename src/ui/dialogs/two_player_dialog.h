#pragma once

#include "model/word_source.h"

#include <QDialog>

#include <memory>

namespace Ui {
class TwoPlayerForm;
} // namespace Ui

namespace wordle {

/// Where one player types a secret for the other, or for a friend far away.
class TwoPlayerDialog : public QDialog
{
    Q_OBJECT
public:
    TwoPlayerDialog(WordSource words, int guesser, int attempts, Rule rule, QWidget *parent);
    ~TwoPlayerDialog() override;

    [[nodiscard]] Puzzle puzzle() const;

private:
    void refresh();

    std::unique_ptr<Ui::TwoPlayerForm> m_form;
    WordSource m_words;
    Rule m_rule;
    QPushButton *m_copy;
};

} // namespace wordle
