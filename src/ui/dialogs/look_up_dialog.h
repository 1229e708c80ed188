#pragma once

#include "model/word_source.h"

#include <QDialog>

namespace wordle {

/// Says whether a text is in the dictionary, and what it means.
class LookUpDialog : public QDialog
{
    Q_OBJECT
public:
    /// While `game` is on, words that might be its secret are not explained.
    LookUpDialog(WordSource words, QWidget *parent, Game game = {});

private:
    [[nodiscard]] QString verdict(const QString &text) const;
    [[nodiscard]] bool mightBeTheSecret(const Word &word) const;

    WordSource m_words;
    Game m_game;
};

} // namespace wordle
