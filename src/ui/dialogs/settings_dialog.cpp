#include "ui/dialogs/settings_dialog.h"

#include "ui/parts/widgets.h"
#include "ui/wording.h"
#include "ui_settings_form.h"

#include <numeric>

namespace wordle {

SettingsDialog::SettingsDialog(const PlayOptions &options, const WordSource &words, Judge judge, QWidget *parent)
    : QDialog(parent), m_form(std::make_unique<Ui::SettingsForm>()), m_judge(std::move(judge))
{
    m_form->setupUi(this);
    m_okText = m_form->buttons->button(QDialogButtonBox::Ok)->text();
    m_form->attempts->setRange(minAttempts, maxAttempts);
    m_form->attempts->setValue(options.attempts);
    m_form->attempts->selectAll();

    QMap<int, int> counts = words.countsByLength();
    if (counts.size() > 1 || options.length == anyLength)
        counts[anyLength] = std::accumulate(counts.cbegin(), counts.cend(), 0);
    for (const auto &[length, count] : counts.asKeyValueRange())
        m_form->length->addItem(tr("%1 (%Ln word(s))", nullptr, count).arg(Wording::length(length)), length);
    m_form->length->setCurrentIndex(m_form->length->findData(options.length));

    fillWithRules(m_form->rule, options.rule);
    m_form->seed->setText(options.seed == noSeed ? QString() : QString::number(options.seed));
    m_form->checked->setChecked(options.checked);
    m_form->lenient->setChecked(words.isLenient());
    m_form->lenient->setVisible(!words.isBuiltin());
    if (!words.hasBuiltinWords(classicLength))
        m_form->lenient->setText(tr("Accept any guess with &this list"));
    reserveLines(m_form->note, 2);

    connect(m_form->attempts, &QSpinBox::valueChanged, this, &SettingsDialog::refresh);
    connect(m_form->seed, &QLineEdit::textChanged, this, &SettingsDialog::refresh);
    for (QComboBox *box : {m_form->length, m_form->rule})
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::refresh);
    for (QCheckBox *box : {m_form->checked, m_form->lenient})
        connect(box, &QCheckBox::toggled, this, &SettingsDialog::refresh);
    refresh();
}

SettingsDialog::~SettingsDialog() = default;

OptionsChange SettingsDialog::change() const
{
    const int seed = m_form->seed->text().toInt();
    return {{m_form->attempts->value(), m_form->length->currentData().toInt(), seed, chosenRule(m_form->rule),
             m_form->checked->isChecked()},
            m_form->lenient->isChecked(),
            m_form->seed->isModified() && seed != noSeed};
}

void SettingsDialog::refresh()
{
    const OptionsChange wanted = change();
    const int seed = wanted.options.seed;
    const bool valid = m_form->seed->text().trimmed().isEmpty() || (seed >= minSeed && seed <= maxSeed);
    const Effect effect = m_judge(wanted);
    QPushButton *ok = m_form->buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(valid);
    ok->setText(effect == Effect::NewGame ? tr("Start New Game") : m_okText);
    m_form->lenient->setEnabled(wanted.options.checked);
    if (!valid)
        setNote(m_form->note, tr("A seed is a number from 1000 to 9999."));
    else
        setNote(m_form->note,
                effect == Effect::NextGame ? tr("A stricter rule applies from the next game.") : QString());
}

} // namespace wordle
