#include "ui/dialogs/secret_dialog.h"

#include "core/keyboard.h"
#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/widgets/virtual_keyboard.h"
#include "ui_secret_form.h"

namespace wordle {

SecretDialog::SecretDialog(WordSource words, const std::optional<Match> &match, const Puzzle &terms, Settings &settings,
                           const Look &look, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::SecretForm>()), m_words(std::move(words)), m_rule(terms.rule)
{
    m_form->setupUi(this);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    reserveLines(m_form->roles, 2);
    reserveLines(m_form->note, 2);
    m_form->secret->setMaxLength(maxSpelling);
    m_form->clue->setMaxLength(maxClue);
    m_form->attempts->setRange(minAttempts, maxAttempts);
    m_form->attempts->setValue(terms.attempts);
    m_form->checked->setChecked(terms.checked);

    if (match) {
        m_guesser = Match::guesserOf(match->nextRound());
        m_form->name1->setText(match->series().players.value(0));
        m_form->name2->setText(match->series().players.value(1));
    }
    setWindowTitle(match ? tr("Two Players · Round %1").arg(match->nextRound()) : tr("Send a Puzzle"));
    m_form->buttons->button(QDialogButtonBox::Ok)->setText(match ? tr("Start") : tr("Copy the Puzzle"));
    for (QLineEdit *name : {m_form->name1, m_form->name2})
        m_form->fields->setRowVisible(name, match && match->nextRound() == 1);

    QWidget *keys = makeKeys(look);
    m_form->keysPlace->addWidget(keys);
    m_form->byMouse->setChecked(settings.get(setting::secretByMouse));
    keys->setVisible(m_form->byMouse->isChecked());
    connect(m_form->byMouse, &QCheckBox::toggled, this, [keys, &settings](bool on) {
        keys->setVisible(on);
        settings.set(setting::secretByMouse, on);
    });

    m_field = m_form->secret;
    m_field->setFocus();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget * /*before*/, QWidget *now) {
        if (auto *field = qobject_cast<QLineEdit *>(now); field && field->parent() == this)
            m_field = field;
    });
    for (QLineEdit *field : {m_form->secret, m_form->name1, m_form->name2})
        connect(field, &QLineEdit::textChanged, this, &SecretDialog::refresh);
    connect(m_form->checked, &QCheckBox::toggled, this, &SecretDialog::refresh);
    connect(m_form->peek, &QCheckBox::toggled, this,
            [this](bool shown) { m_form->secret->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password); });
    refresh();
}

SecretDialog::~SecretDialog() = default;

QWidget *SecretDialog::makeKeys(const Look &look)
{
    const Language &language = m_words.language().alphabet.isEmpty() ? languageFor("en") : m_words.language();
    auto *keys = new VirtualKeyboard(look, this);
    keys->setKeys(keyboardRows(language, {}, {}, {}), language);
    keys->showMarks({Board()});
    keys->setFixedHeight(keys->rowCount() * lineHeight(font()) * 9 / 4);
    for (QWidget *key : keys->findChildren<QWidget *>())
        key->setFocusPolicy(Qt::NoFocus); // Whoever has a keyboard types in the fields.
    connect(keys, &VirtualKeyboard::letterClicked, this, &SecretDialog::typeByMouse);
    connect(keys, &VirtualKeyboard::backspaceClicked, this, [this] { m_field->backspace(); });
    connect(keys, &VirtualKeyboard::enterClicked, m_form->buttons->button(QDialogButtonBox::Ok), &QPushButton::click);
    return keys;
}

void SecretDialog::typeByMouse(const QString &letter)
{
    // The keys have no Shift, so a name or a clue gets its capital by itself.
    const bool startsText = m_field != m_form->secret && m_field->text().isEmpty();
    m_field->setFocus();
    m_field->insert(startsText ? toCapitals(letter, m_words.language()) : letter);
}

Puzzle SecretDialog::puzzle() const
{
    const QString secret = m_form->secret->text().trimmed();
    const Language &language = languageForSecret(secret, m_words.language());
    return {toSpelling(secret, language), language.tag, m_form->attempts->value(), m_rule,
            m_form->checked->isChecked()};
}

QString SecretDialog::clue() const
{
    return m_form->clue->text().simplified();
}

QStringList SecretDialog::players() const
{
    const QStringList names{m_form->name1->text().simplified(), m_form->name2->text().simplified()};
    return names.join(QString()).isEmpty() ? QStringList() : names;
}

void SecretDialog::refresh()
{
    const Series named{.players = players()};
    m_form->roles->setText(m_guesser
                               ? tr("%1, pick a word for %2 to guess.")
                                     .arg(GameText::player(named, 1 - *m_guesser), GameText::player(named, *m_guesser))
                               : tr("Pick a word for a friend to guess. You’ll get a message to send them."));
    setAccessibleDescription(m_form->roles->text());

    const Puzzle wanted = puzzle();
    const bool isValid = wanted.isValid() && wanted.secrets().size() == 1;
    m_form->buttons->button(QDialogButtonBox::Ok)->setEnabled(isValid);
    QString note;
    if (!isValid)
        note = wanted.secret.size() < minLength ? QString() : tr("Use 2 to 15 letters, with no spaces or digits.");
    else if (wanted.checked && !WordSource(wanted.language).hasSecrets(Game(wanted).length()))
        note = tr("There’s no dictionary for words like this, so any guess will be allowed.");
    else if (!m_words.contains(toWord(wanted.secret, m_words.language())) &&
             !WordSource(m_words.language().tag).contains(Game(wanted).secret()))
        note = tr("That’s not in the dictionary, but you can use it.");
    setNote(m_form->note, note);
}

} // namespace wordle
