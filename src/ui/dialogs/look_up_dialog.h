#pragma once

#include "model/word_source.h"

#include <QDialog>

namespace wordle {

/// Says whether a text is in the dictionary, and what it means.
class LookUpDialog : public QDialog
{
    Q_OBJECT
public:
    LookUpDialog(WordSource words, QWidget *parent);

private:
    [[nodiscard]] QString verdict(const QString &text) const;

    WordSource m_words;
};

} // namespace wordle
