#include "ui/dialogs/elsewhere_dialog.h"

#include "ui/parts/widgets.h"
#include "ui_elsewhere_form.h"

#include <algorithm>

namespace wordle {

ElsewhereDialog::ElsewhereDialog(const Language &language, Rule rule, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::ElsewhereForm>()), m_language(language)
{
    m_form->setupUi(this);
    fillWithRules(m_form->rule, rule);
    reserveLines(m_form->note, 2);
    m_form->guesses->setMinimumWidth(fontMetrics().horizontalAdvance(m_form->guesses->placeholderText()) + 20);
    m_form->buttons->button(QDialogButtonBox::Ok)->setText(tr("Review"));
}

ElsewhereDialog::~ElsewhereDialog() = default;

void ElsewhereDialog::accept()
{
    const QString problem = replay();
    setNote(m_form->note, problem);
    if (problem.isEmpty())
        QDialog::accept();
}

QString ElsewhereDialog::replay()
{
    QStringList guesses = m_form->guesses->text().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
    if (guesses.isEmpty() || guesses.size() > maxAttempts)
        return tr("Type from 1 to 12 guesses.");
    const QString typed = m_form->answer->text().trimmed();
    const QString answer = typed.isEmpty() ? guesses.last() : typed;
    for (const QString &word : guesses + QStringList{answer})
        if (!isPlayable(word, m_language))
            return tr("“%1” is not a word of 2 to 15 letters.").arg(word.left(maxSpelling));

    const int attempts = std::max(classicAttempts, int(guesses.size()));
    m_game = Game({toSpelling(answer, m_language), m_language.tag, attempts, chosenRule(m_form->rule)});
    for (const QString &guess : guesses) {
        if (m_game.isOver())
            return tr("“%1” comes after the answer was found.").arg(guess);
        if (!m_game.play(toWord(guess, m_language)))
            return tr("“%1” is not as long as the answer.").arg(guess);
    }
    m_game.giveUp();
    return {};
}

} // namespace wordle
