#include "ui/dialogs/elsewhere_dialog.h"

#include "coach/contradiction.h"
#include "ui/dialogs/dialog.h"
#include "ui/text/coach_text.h"
#include "ui/widgets/components.h"
#include "ui_elsewhere_form.h"

#include <QShortcut>

#include <algorithm>

namespace wordle {

ElsewhereDialog::ElsewhereDialog(WordSource words, Rule rule, Aim aim, const Look &look, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::ElsewhereForm>()), m_words(std::move(words)), m_aim(aim)
{
    m_form->setupUi(this);
    m_marks = new MarkEditor(m_words.language(), look, this);
    m_form->marksPlace->addWidget(m_marks);
    constexpr int maxRows = 4;
    m_possible = new WordGrid(maxRows, this);
    m_form->wordsPlace->addWidget(m_possible);
    setTabOrder(m_form->rule, m_possible);
    fillWithRules(m_form->rule, rule);
    m_form->rule->setMinimumContentsLength(10); // So that a narrow screen can shorten it.
    reserveLines(m_form->note, 3);
    for (QLabel *quiet : {m_form->howToMark, m_form->others})
        quiet->setForegroundRole(QPalette::PlaceholderText);
    new QShortcut(Qt::CTRL | Qt::Key_I, this, this, &ElsewhereDialog::askForHint);

    connect(m_form->guesses, &QLineEdit::textChanged, this, &ElsewhereDialog::showGuesses);
    connect(m_form->answer, &QLineEdit::textChanged, this, &ElsewhereDialog::showGuesses);
    connect(m_form->rule, &QComboBox::currentIndexChanged, this, &ElsewhereDialog::noteChange);
    connect(m_marks, &MarkEditor::marked, this, [this](int row) {
        m_setMarks[m_marks->guesses()[row].word] = m_marks->guesses()[row].marks;
        m_aim = Aim::Hint;
        noteChange();
    });
    connect(m_form->hint, &QPushButton::clicked, this, &ElsewhereDialog::askForHint);
    connect(m_form->review, &QPushButton::clicked, this, &ElsewhereDialog::accept);
    connect(m_form->close, &QPushButton::clicked, this, &QDialog::reject);
    showGuesses();
}

ElsewhereDialog::~ElsewhereDialog() = default;

QStringList ElsewhereDialog::typedGuesses() const
{
    return m_form->guesses->text().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
}

QString ElsewhereDialog::typedAnswer() const
{
    return m_form->answer->text().trimmed();
}

bool ElsewhereDialog::isSolved() const
{
    const auto &rows = m_marks->guesses();
    return !rows.isEmpty() && rows.last().marks.count(Mark::Exact) == rows.last().word.size();
}

/// Shows the guesses as far as they are whole words of one length, since the last may still be half typed.
void ElsewhereDialog::showGuesses()
{
    const Word answer = toWord(typedAnswer(), m_words.language());
    QList<MarkedGuess> rows;
    for (const QString &typed : typedGuesses().mid(0, maxAttempts)) {
        const Word word = toWord(typed, m_words.language());
        if (!isPlayable(typed, m_words.language()) || (!rows.isEmpty() && word.size() != rows.first().word.size()))
            break;
        const Feedback unset = answer.size() == word.size() ? check(answer, word) : Feedback(word.size(), Mark::Absent);
        rows += MarkedGuess{word, m_setMarks.value(word, unset)};
    }
    m_marks->setGuesses(rows, m_form->guesses);
    noteChange();
}

void ElsewhereDialog::noteChange()
{
    m_hinting.abandon();
    m_possible->hide();
    m_form->others->hide();
    setNote(m_form->note, m_aim == Aim::Hint && isSolved() ? tr("Solved. Review shows how you played.") : QString());
    const bool awaitsHint = m_aim == Aim::Hint && !isSolved() && typedAnswer().isEmpty();
    (awaitsHint ? m_form->hint : m_form->review)->setDefault(true);
}

QString ElsewhereDialog::problemWithWords(const QStringList &words) const
{
    if (typedGuesses().size() > maxAttempts)
        return tr("Type from 1 to 12 guesses.");
    for (const QString &word : words)
        if (!isPlayable(word, m_words.language()))
            return tr("“%1” is not a word of 2 to 15 letters.").arg(word.left(maxSpelling));
    return {};
}

QString ElsewhereDialog::problemWithHint() const
{
    const QStringList typed = typedGuesses();
    const auto &rows = m_marks->guesses();
    if (QString problem = problemWithWords(typed); !problem.isEmpty())
        return problem;
    if (rows.size() < typed.size())
        return tr("“%1” is not as long as the first guess.").arg(typed[rows.size()]);
    if (const auto found = findContradiction(rows))
        return tr("These colours contradict each other. Check the %1 in guess %2 against the other tiles.")
            .arg(toCapitals(found->letter, m_words.language()))
            .arg(found->guess + 1);
    if (isSolved())
        return tr("Solved. Review shows how you played.");
    return rows.size() == maxAttempts ? tr("No tries are left. Type the answer for a review.") : QString();
}

void ElsewhereDialog::askForHint()
{
    const QList<MarkedGuess> played = m_marks->guesses();
    const int length = played.isEmpty() ? classicLength : int(played.first().word.size());
    QString problem = problemWithHint();
    if (problem.isEmpty() && !m_words.hasSecrets(length))
        problem = CoachText::obstacle(CoachModel::Obstacle::NoWords);
    m_aim = Aim::Hint;
    noteChange();
    if (!problem.isEmpty()) {
        setNote(m_form->note, problem);
        return;
    }
    m_form->note->setText(tr("Thinking…"));
    for (const MarkedGuess &guess : played)
        m_setMarks[guess.word] = guess.marks; // Asking confirms a row that was left all grey.

    // The secret is not known, so the brief is that of any game of this length.
    const int attempts = std::max(classicAttempts, int(played.size()) + 1);
    const Game anyGame({QString(length, 'x'), m_words.language().tag, attempts, chosenRule(m_form->rule)});
    const auto think = [brief = m_words.briefFor(anyGame), played](Progress &progress) {
        return std::pair(hint(brief, played, progress), otherFittingWords(brief, played, progress));
    };
    m_hinting.start(think, [this](const auto &found) { showHint(found.first, found.second); });
}

void ElsewhereDialog::showHint(const Hint &hint, const QStringList &others)
{
    if (hint.possible == 0) {
        setNote(m_form->note, CoachText::count(hint) + ' ' + tr("Check the colours."));
        return;
    }
    const Language &language = m_words.language();
    setNote(m_form->note, CoachText::count(hint) + ' ' + CoachText::advice(hint, language));
    m_possible->setAccessibleName(CoachText::possible(hint));
    m_possible->setWords(hint.words, language);
    m_possible->setVisible(hint.possible > 1);

    // The other game has its own secrets. That matters once the player might rely on our few.
    constexpr qsizetype few = 8;
    const QString rarer = toCapitals(others.mid(0, few).join(", "), language) + (others.size() > few ? "…" : "");
    m_form->others->setText(tr("Not among our secrets, but these fit too: %1").arg(rarer));
    m_form->others->setVisible(hint.possible <= few && !hint.amongGuesses && !others.isEmpty());
}

bool ElsewhereDialog::event(QEvent *event)
{
    // Qt keeps a window at its least size only where no text wraps, so it grows by hand as rows and words appear.
    if (event->type() == QEvent::LayoutRequest && isVisible())
        resize(size().expandedTo({0, heightForWidth(width())}));
    return QDialog::event(event);
}

void ElsewhereDialog::accept()
{
    const QString problem = replay();
    noteChange();
    setNote(m_form->note, problem);
    if (problem.isEmpty())
        QDialog::accept();
}

QString ElsewhereDialog::replay()
{
    const QStringList guesses = typedGuesses();
    if (guesses.isEmpty())
        return tr("Type from 1 to 12 guesses.");
    const QString answer = typedAnswer().isEmpty() ? guesses.last() : typedAnswer();
    if (QString problem = problemWithWords(guesses + QStringList{answer}); !problem.isEmpty())
        return problem;

    const Language &language = m_words.language();
    const int attempts = std::max(classicAttempts, int(guesses.size()));
    m_game = Game({toSpelling(answer, language), language.tag, attempts, chosenRule(m_form->rule)});
    for (const QString &guess : guesses) {
        if (m_game.isOver())
            return tr("“%1” comes after the answer was found.").arg(guess);
        if (!m_game.play(toWord(guess, language)))
            return tr("“%1” is not as long as the answer.").arg(guess);
    }
    m_game.giveUp();
    if (!m_words.hasSecrets(m_game.length()))
        return CoachText::obstacle(CoachModel::Obstacle::NoWords);
    return problemWithMarks();
}

QString ElsewhereDialog::problemWithMarks() const
{
    for (const auto &[word, marks] : m_game.guesses()) {
        if (m_setMarks.value(word, marks) == marks)
            continue;
        if (typedAnswer().isEmpty() && !isSolved())
            return tr("A review needs the answer. Type it, or add the winning guess.");
        const QString answer = toCapitals(m_game.puzzle().secret, m_game.language());
        return tr("If the answer is %1, then %2 has other colours than those set here.")
            .arg(answer, shownWord(word, m_game.language()));
    }
    return {};
}

} // namespace wordle
