#pragma once

#include "model/match.h"
#include "model/word_source.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace wordle {

struct Look;

/// Where one player sets a secret for the other, or for a friend far away. All but the secret is optional.
class TwoPlayerDialog : public QDialog
{
    Q_OBJECT
public:
    /// `terms` gives the tries, the rule and the dictionary check to start from.
    TwoPlayerDialog(WordSource words, const Match &match, const Puzzle &terms, const Look &look, QWidget *parent);

    [[nodiscard]] Puzzle puzzle() const;
    [[nodiscard]] QString clue() const { return m_clue->text().simplified(); }
    [[nodiscard]] QStringList players() const;
    /// The box that shows keys to click.
    [[nodiscard]] QCheckBox *byMouse() const { return m_byMouse; }

private:
    [[nodiscard]] QWidget *makeKeys(const Look &look);
    void refresh();

    WordSource m_words;
    int m_guesser;
    Rule m_rule;
    QLabel *m_roles;
    QLineEdit *m_secret;
    QLineEdit *m_clue;
    QSpinBox *m_attempts;
    QCheckBox *m_checked;
    std::array<QLineEdit *, 2> m_names;
    QLabel *m_note;
    QCheckBox *m_byMouse;
    QList<QPushButton *> m_needSecret;
};

} // namespace wordle
