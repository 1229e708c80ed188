#include "ui/dialogs/settings_dialog.h"

#include "ui/dialogs/dialog.h"
#include "ui/text/game_text.h"
#include "ui/theme/appearance.h"
#include "ui/widgets/components.h"
#include "ui_settings_form.h"
#include "wordlist/builtin.h"

#include <algorithm>
#include <numeric>

namespace wordle {

SettingsDialog::SettingsDialog(Session &session, const WordSource &words, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::SettingsForm>()), m_session(session)
{
    m_form->setupUi(this);
    m_okText = m_form->buttons->button(QDialogButtonBox::Ok)->text();
    m_form->tabs->setUsesScrollButtons(false);
    reserveLines(m_form->note, 1);
    reserveLines(m_form->ruleNote, 2);
    for (QLabel *note : {m_form->ruleNote, m_form->seedNote, m_form->aidsNote})
        note->setForegroundRole(QPalette::PlaceholderText);
    offerLook(session.settings());
    offerGame(words);
    refresh();
}

void SettingsDialog::offerLook(const Settings &settings)
{
    m_flags = {{setting::highContrast, m_form->highContrast},
               {setting::symbols, m_form->symbols},
               {setting::animations, m_form->animations},
               {setting::legend, m_form->legend},
               {setting::knownLetters, m_form->knownLetters}};
    for (const auto &[flag, box] : std::as_const(m_flags))
        box->setChecked(settings.get(flag));

    m_form->lessonSize->setRange(setting::lessonSize.least, setting::lessonSize.most);
    m_form->lessonSize->setValue(settings.get(setting::lessonSize));

    // The labels are in the order of each choice's names.
    m_form->theme->addItems({tr("System"), tr("Light"), tr("Dark")});
    m_form->keyboard->addItems({tr("Automatic"), "QWERTY", "AZERTY", "QWERTZ", tr("Alphabetical")});
    m_form->interfaceLanguage->addItem(tr("System"), "system");
    for (const QString &tag : Appearance::interfaceLanguages())
        m_form->interfaceLanguage->addItem(GameText::language(tag), tag);
    m_form->interfaceLanguage->setCurrentIndex(
        std::max(0, m_form->interfaceLanguage->findData(settings.get(setting::interfaceLanguage))));
    m_choices = {{setting::theme, m_form->theme}, {setting::keyboard, m_form->keyboard}};
    for (const auto &[choice, box] : std::as_const(m_choices))
        box->setCurrentIndex(int(choice.all().indexOf(settings.get(choice))));
}

void SettingsDialog::saveLook(Settings &settings) const
{
    const QString language = settings.get(setting::interfaceLanguage);
    if (m_form->interfaceLanguage->currentIndex() != std::max(0, m_form->interfaceLanguage->findData(language)))
        settings.set(setting::interfaceLanguage, m_form->interfaceLanguage->currentData());
    if (m_form->lessonSize->value() != settings.get(setting::lessonSize))
        settings.set(setting::lessonSize, m_form->lessonSize->value());
    for (const auto &[flag, box] : m_flags)
        if (box->isChecked() != settings.get(flag))
            settings.set(flag, box->isChecked());
    for (const auto &[choice, box] : m_choices)
        if (const QString name = choice.all().at(box->currentIndex()); name != settings.get(choice))
            settings.set(choice, name);
}

void SettingsDialog::offerGame(const WordSource &words)
{
    const PlayOptions options = m_session.optionsInForce().options;
    m_form->attempts->setRange(minAttempts, maxAttempts);
    m_form->attempts->setValue(options.attempts);
    m_form->attempts->selectAll();

    for (const int boards : boardCounts)
        m_form->boards->addItem(QLocale().toString(boards), boards);
    m_form->boards->setCurrentIndex(m_form->boards->findData(options.boards));

    // The list in use has no data, which stands for no change.
    m_form->words->addItem(GameText::listName(words.path(), words.language().tag));
    for (const QString &tag : builtinLanguages())
        if (!words.isBuiltin() || words.language().tag != tag)
            m_form->words->addItem(GameText::language(tag), tag);
    offerLengths(words, options.length);
    connect(m_form->words, &QComboBox::currentIndexChanged, this, [this, words](int index) {
        const WordSource chosen = index == 0 ? words : WordSource(m_form->words->currentData().toString());
        offerLengths(chosen, m_form->length->currentData().toInt());
        refresh();
    });
    m_form->attempts->setFocus();

    fillWithRules(m_form->rule, options.rule);
    m_form->seed->setText(options.seed == noSeed ? QString() : QString::number(options.seed));
    m_form->checked->setChecked(options.checked);
    m_form->meaningFirst->setChecked(options.aids.meaning);
    m_form->firstLetter->setChecked(options.aids.firstLetter);
    m_form->familiarOnly->setChecked(options.aids.familiar);
    m_form->lenient->setChecked(words.isLenient());
    m_form->lenient->setVisible(!words.isBuiltin());
    if (!words.hasBuiltinWords(classicLength))
        m_form->lenient->setText(tr("All&ow any guess with this list"));

    connect(m_form->attempts, &QSpinBox::valueChanged, this, &SettingsDialog::refresh);
    connect(m_form->seed, &QLineEdit::textChanged, this, &SettingsDialog::refresh);
    for (QComboBox *box : {m_form->boards, m_form->length, m_form->rule})
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::refresh);
    for (QCheckBox *box :
         {m_form->checked, m_form->lenient, m_form->meaningFirst, m_form->firstLetter, m_form->familiarOnly})
        connect(box, &QCheckBox::toggled, this, &SettingsDialog::refresh);
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::offerLengths(const WordSource &words, int wanted)
{
    QMap<int, int> counts = words.countsByLength();
    if (counts.size() > 1 || wanted == anyLength)
        counts[anyLength] = std::accumulate(counts.cbegin(), counts.cend(), 0);
    m_form->length->clear();
    for (const auto &[length, count] : counts.asKeyValueRange())
        m_form->length->addItem(QString("%1 (%L2)").arg(GameText::length(length)).arg(count), length);
    m_form->length->setCurrentIndex(
        std::max(0, m_form->length->findData(counts.contains(wanted) ? wanted : classicLength)));
}

OptionsChange SettingsDialog::change() const
{
    const int seed = m_form->seed->text().toInt();
    return {{m_form->attempts->value(),
             m_form->length->currentData().toInt(),
             seed,
             chosenRule(m_form->rule),
             m_form->checked->isChecked(),
             m_form->boards->currentData().toInt(),
             {m_form->meaningFirst->isChecked(), m_form->firstLetter->isChecked(), m_form->familiarOnly->isChecked()}},
            m_form->lenient->isChecked(),
            m_form->seed->isModified() && seed != noSeed,
            m_form->words->currentData().toString()};
}

void SettingsDialog::refresh()
{
    const OptionsChange wanted = change();
    const int seed = wanted.options.seed;
    const bool valid = m_form->seed->text().trimmed().isEmpty() || (seed >= minSeed && seed <= maxSeed);
    const Effect effect = m_session.effectOf(wanted);
    const RuleTerms rule = termsOf(wanted.options.rule);
    const int boards = m_session.model().record().terms().inSeries ? 1 : wanted.options.boards;
    m_form->gameFields->setRowVisible(m_form->attempts, boards == 1);
    m_form->gameFields->setRowVisible(m_form->rule, boards == 1);
    if (boards > 1)
        setNote(m_form->ruleNote,
                tr("You have %n try(s), and Hard Mode does not apply.", nullptr, attemptsFor(boards)));
    else if (rule.avoidsExcluded)
        setNote(m_form->ruleNote, tr("Every guess must be a word that could be the answer."));
    else
        setNote(m_form->ruleNote, rule.keepsRevealed ? tr("Every letter you find must be used in your next guesses.")
                                                     : tr("You don’t have to use the letters you find."));
    QPushButton *ok = m_form->buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(valid);
    ok->setText(effect == Effect::NewGame ? tr("Start New Game") : m_okText);
    m_form->lenient->setEnabled(wanted.options.checked && wanted.language.isEmpty());
    if (!valid)
        setNote(m_form->note, tr("A seed is a number from 1000 to 9999."));
    else
        setNote(m_form->note, effect == Effect::NextGame ? tr("This starts with the next game.") : QString());
}

} // namespace wordle
