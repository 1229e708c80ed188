#pragma once

#include "model/match.h"
#include "model/word_source.h"
#include "ui/theme/look.h"

#include <QDialog>

class QLineEdit;

namespace Ui {
class SecretForm;
} // namespace Ui

namespace wordle {

/// Where a player picks a word: for the other player in a match or, with no match, for a friend far away.
class SecretDialog : public QDialog
{
    Q_OBJECT

public:
    /// `terms` gives the tries, the rule and the dictionary check to start from.
    SecretDialog(WordSource words, const std::optional<Match> &match, const Puzzle &terms, Settings &settings,
                 const Look &look, QWidget *parent);
    ~SecretDialog() override;

    [[nodiscard]] Puzzle puzzle() const;
    [[nodiscard]] QString clue() const;
    [[nodiscard]] QStringList players() const;

private:
    [[nodiscard]] QWidget *makeKeys(const Look &look);
    void typeByMouse(const QString &letter);
    void refresh();

    std::unique_ptr<Ui::SecretForm> m_form;
    WordSource m_words;
    std::optional<int> m_guesser;
    Rule m_rule;
    QLineEdit *m_field = nullptr; ///< The one that had the focus last, which the keys type into.
};

} // namespace wordle
