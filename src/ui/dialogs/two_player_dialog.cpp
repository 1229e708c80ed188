#include "ui/dialogs/two_player_dialog.h"

#include "core/keyboard.h"
#include "core/puzzle_code.h"
#include "ui/parts/widgets.h"
#include "ui_two_player_form.h"

#include <QClipboard>

namespace wordle {

TwoPlayerDialog::TwoPlayerDialog(WordSource words, int guesser, int attempts, Rule rule, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::TwoPlayerForm>()), m_words(std::move(words)), m_rule(rule),
      m_copy(new QPushButton(tr("Copy &Code"), this))
{
    m_form->setupUi(this);
    m_form->roles->setText(tr("Player %1, type a secret for Player %2 to guess.").arg(2 - guesser).arg(guesser + 1));
    m_form->secret->setMaxLength(maxSpelling);
    m_form->attempts->setRange(minAttempts, maxAttempts);
    m_form->attempts->setValue(attempts);
    m_form->buttons->button(QDialogButtonBox::Ok)->setText(tr("Start"));
    m_form->buttons->addButton(m_copy, QDialogButtonBox::ActionRole);
    m_copy->setAutoDefault(false);
    setTabOrder(m_form->attempts, m_copy);
    m_form->secret->setFocus();
    reserveLines(m_form->note, 2);

    connect(m_form->secret, &QLineEdit::textChanged, this, &TwoPlayerDialog::refresh);
    connect(m_form->peek, &QCheckBox::toggled, this,
            [this](bool peek) { m_form->secret->setEchoMode(peek ? QLineEdit::Normal : QLineEdit::Password); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(toCode(puzzle()));
        setNote(m_form->note, tr("Copied. A friend can paste the code into their own game."));
    });
    refresh();
}

TwoPlayerDialog::~TwoPlayerDialog() = default;

Puzzle TwoPlayerDialog::puzzle() const
{
    const QString secret = m_form->secret->text().trimmed();
    const Language &language = languageFitting(secret, m_words.language());
    return {toSpelling(secret, language), language.tag, m_form->attempts->value(), m_rule, false};
}

void TwoPlayerDialog::refresh()
{
    const Puzzle wanted = puzzle();
    m_form->buttons->button(QDialogButtonBox::Ok)->setEnabled(wanted.isValid());
    m_copy->setEnabled(wanted.isValid());
    if (!wanted.isValid())
        setNote(m_form->note, tr("Any 2 to 15 letters, with no spaces or digits."));
    else if (!m_words.contains(toWord(wanted.secret, m_words.language())))
        setNote(m_form->note, tr("This is not in the dictionary, but you can use it."));
    else
        setNote(m_form->note, {});
}

} // namespace wordle
