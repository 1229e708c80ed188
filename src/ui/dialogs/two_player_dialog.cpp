#include "ui/dialogs/two_player_dialog.h"

#include "core/keyboard.h"
#include "core/puzzle_code.h"
#include "ui/parts/key_button.h"
#include "ui/parts/widgets.h"
#include "ui/series_wording.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>

namespace wordle {

TwoPlayerDialog::TwoPlayerDialog(WordSource words, const Match &match, const Puzzle &terms, const Look &look,
                                 QWidget *parent)
    : QDialog(parent), m_words(std::move(words)), m_guesser(Match::guesserOf(match.nextRound())), m_rule(terms.rule),
      m_roles(headingLabel({}, this)), m_secret(new QLineEdit(this)), m_clue(new QLineEdit(this)),
      m_attempts(new QSpinBox(this)),
      m_checked(new QCheckBox(tr("Guesses must be real &words"), this)), m_names{new QLineEdit(this),
                                                                                 new QLineEdit(this)},
      m_note(plainLabel({}, this)), m_byMouse(new QCheckBox(tr("Type it with the &mouse"), this))
{
    constexpr int longestName = 20;
    setWindowTitle(tr("Two Players · Round %1").arg(match.nextRound()));
    m_roles->setObjectName("roles");
    m_note->setObjectName("note");
    reserveLines(m_roles, 2);
    reserveLines(m_note, 2);
    m_secret->setObjectName("secret");
    m_secret->setMaxLength(maxSpelling);
    m_secret->setEchoMode(QLineEdit::Password);
    m_clue->setObjectName("clue");
    m_clue->setMaxLength(maxClue);
    m_clue->setPlaceholderText(tr("Optional"));
    m_attempts->setRange(minAttempts, maxAttempts);
    m_attempts->setValue(terms.attempts);
    m_checked->setChecked(terms.checked);
    auto *peek = new QCheckBox(tr("Show the s&ecret"), this);
    QWidget *keys = makeKeys(look);
    keys->hide();
    setTabOrder(m_secret, peek);
    setTabOrder(peek, m_byMouse);

    auto *fields = new QFormLayout;
    fields->addRow(tr("&Secret:"), m_secret);
    fields->addRow(QString(), peek);
    fields->addRow(QString(), m_byMouse);
    fields->addRow(keys);
    fields->addRow(tr("C&lue:"), m_clue);
    fields->addRow(tr("&Tries:"), m_attempts);
    fields->addRow(QString(), m_checked);
    for (int number = 0; number < 2; ++number) {
        QLineEdit *name = m_names.at(number);
        name->setObjectName("name" + QString::number(number + 1));
        name->setMaxLength(longestName);
        name->setPlaceholderText(tr("A name, if you like"));
        name->setText(match.series().players.value(number));
        fields->addRow(tr("Player &%1:").arg(number + 1), name);
        connect(name, &QLineEdit::textChanged, this, &TwoPlayerDialog::refresh);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton *start = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    QPushButton *copy = buttons->addButton(tr("Copy &Code"), QDialogButtonBox::ActionRole);
    start->setDefault(true);
    copy->setAutoDefault(false);
    m_needSecret = {start, copy};
    auto *page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetFixedSize);
    page->addWidget(m_roles);
    page->addLayout(fields);
    page->addWidget(m_note);
    page->addWidget(buttons);
    m_secret->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_secret, &QLineEdit::textChanged, this, &TwoPlayerDialog::refresh);
    connect(m_checked, &QCheckBox::toggled, this, &TwoPlayerDialog::refresh);
    connect(m_byMouse, &QCheckBox::toggled, keys, &QWidget::setVisible);
    connect(peek, &QCheckBox::toggled, this,
            [this](bool shown) { m_secret->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password); });
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(toCode(puzzle(), {clue(), {}}));
        setNote(m_note, tr("Copied. A friend can paste the code into their own game."));
    });
    refresh();
}

QWidget *TwoPlayerDialog::makeKeys(const Look &look)
{
    const Language &language = m_words.language().alphabet.isEmpty() ? languageFor("en") : m_words.language();
    auto *keys = new QWidget(this);
    auto *rows = new QVBoxLayout(keys);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    QHBoxLayout *row = nullptr;
    const auto addKey = [&row](KeyButton *key) {
        key->setFocusPolicy(Qt::NoFocus);                        // Whoever has a keyboard types in the field.
        key->setFixedWidth(key->fontMetrics().height() * 7 / 4); // A row of twelve fits a narrow screen.
        row->insertWidget(row->count() - 1, key);
        return key;
    };
    for (const Word &letters : keyboardRows(language, {}, {}, {})) {
        rows->addLayout(row = new QHBoxLayout);
        row->addStretch();
        row->addStretch();
        for (const Letter &letter : letters)
            connect(addKey(new KeyButton(toCapitals(letter, language), look, keys)), &KeyButton::clicked, this,
                    [this, letter] {
                        m_secret->setFocus();
                        m_secret->insert(letter);
                    });
    }
    if (row != nullptr)
        connect(addKey(new KeyButton(Glyph::Backspace, tr("Backspace"), look, keys)), &KeyButton::clicked, m_secret,
                &QLineEdit::backspace);
    return keys;
}

Puzzle TwoPlayerDialog::puzzle() const
{
    const QString secret = m_secret->text().trimmed();
    const Language &language = languageForSecret(secret, m_words.language());
    return {toSpelling(secret, language), language.tag, m_attempts->value(), m_rule, m_checked->isChecked()};
}

QStringList TwoPlayerDialog::players() const
{
    const QStringList names{m_names[0]->text().simplified(), m_names[1]->text().simplified()};
    return names.join(QString()).isEmpty() ? QStringList() : names;
}

void TwoPlayerDialog::refresh()
{
    const Series named{.players = players()};
    m_roles->setText(tr("%1, type a secret for %2 to guess.")
                         .arg(SeriesWording::player(named, 1 - m_guesser), SeriesWording::player(named, m_guesser)));
    setAccessibleDescription(m_roles->text());
    const Puzzle wanted = puzzle();
    for (QPushButton *button : std::as_const(m_needSecret))
        button->setEnabled(wanted.isValid());
    if (!wanted.isValid())
        setNote(m_note, tr("Any 2 to 15 letters, with no spaces or digits."));
    else if (wanted.checked && !WordSource(wanted.language).hasSecrets(Game(wanted).length()))
        setNote(m_note, tr("There is no dictionary for such a word, so any guess will be taken."));
    else if (!m_words.contains(toWord(wanted.secret, m_words.language())) &&
             !WordSource(m_words.language().tag).contains(Game(wanted).secret()))
        setNote(m_note, tr("This is not in the dictionary, but you can use it."));
    else
        setNote(m_note, {});
}

} // namespace wordle
