#include "ui/dialogs/totals_dialog.h"

#include "ui/parts/widgets.h"
#include "ui/wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include <algorithm>

namespace wordle {

TotalsDialog::TotalsDialog(History &history, const QString &language, QDate today, QWidget *parent)
    : QDialog(parent), m_history(history), m_today(today),
      m_before(history.broughtTotals(language).value_or(BroughtTotals{language, today})),
      m_played(countBox(tr("Played"), m_before.figures.played)),
      m_percent(countBox(tr("Percent won"), m_before.figures.percentWon())),
      m_streak(countBox(tr("Current streak"), m_before.figures.streak)),
      m_bestStreak(countBox(tr("Best streak"), m_before.figures.bestStreak)), m_note(plainLabel({}, this))
{
    setWindowTitle(tr("Totals from Another Wordle"));
    m_percent->setMaximum(100);
    auto *form = new QFormLayout;
    form->addRow(tr("&Played:"), m_played);
    form->addRow(tr("Percent &won:"), m_percent);
    form->addRow(tr("Current s&treak:"), m_streak);
    form->addRow(tr("&Best streak:"), m_bestStreak);

    constexpr int boxesInARow = 3;
    auto *chart = new QGridLayout;
    for (int index = 0; index < classicAttempts; ++index) {
        m_wins += countBox(tr("Wins in %n try(s)", nullptr, index + 1), m_before.figures.winsByGuesses.value(index));
        auto *label = new QLabel('&' + QString::number(index + 1) + ':', this);
        label->setBuddy(m_wins.last());
        chart->addWidget(label, index / boxesInARow, index % boxesInARow * 2);
        chart->addWidget(m_wins.last(), index / boxesInARow, index % boxesInARow * 2 + 1);
        chart->setColumnStretch(index % boxesInARow * 2 + 1, 1);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &TotalsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (m_before.isValid())
        connect(buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this] { closeIf(m_history.removeTotals(m_before.language)); });
    buttons->button(QDialogButtonBox::Save)->setDefault(true);

    const QString purpose = tr("Type in what the other game shows. Your daily puzzles here (%1) carry on from it.")
                                .arg(Wording::language(language));
    setAccessibleDescription(purpose);
    reserveLines(m_note, 2);
    auto *page = new QVBoxLayout(this);
    page->addWidget(plainLabel(purpose, this));
    page->addLayout(form);
    page->addSpacing(fontMetrics().height() / 2);
    page->addWidget(plainLabel(tr("Wins by number of tries, if you know them:"), this));
    page->addLayout(chart);
    page->addWidget(m_note);
    page->addWidget(buttons);
    m_played->selectAll();
}

QSpinBox *TotalsDialog::countBox(const QString &name, int value)
{
    auto *box = new QSpinBox(this);
    box->setAccessibleName(name);
    box->setMaximum(maxBroughtGames);
    box->setValue(value);
    return box;
}

Statistics TotalsDialog::typed() const
{
    Statistics figures{m_played->value(), 0, m_streak->value(), std::max(m_streak->value(), m_bestStreak->value())};
    for (const QSpinBox *box : m_wins) {
        figures.winsByGuesses += box->value();
        figures.won += box->value();
    }
    // The percentage is rounded, so the chart has the exact number of wins, unless it leaves some out.
    if (figures.percentWon() < m_percent->value())
        figures.won = qRound(figures.played * m_percent->value() / 100.0);
    return figures;
}

void TotalsDialog::accept()
{
    const Statistics figures = typed();
    if (figures.played == 0) {
        setNote(m_note, tr("Type in how many games you have played."));
    } else if (figures.won > figures.played) {
        setNote(m_note, tr("The wins add up to %L1, which is more than the games played.").arg(figures.won));
    } else if (figures.bestStreak > figures.won) {
        setNote(m_note, tr("A streak cannot be longer than the number of wins, which is %L1.").arg(figures.won));
    } else {
        // Correcting another figure must not revive a streak that has ended since.
        const QDate broughtOn = figures.streak == m_before.figures.streak ? m_before.broughtOn : m_today;
        closeIf(m_history.bringTotals({m_before.language, broughtOn, figures}));
    }
}

void TotalsDialog::closeIf(bool written)
{
    if (written)
        QDialog::accept();
    else
        setNote(m_note, tr("The history cannot be written to just now, so nothing was changed."));
}

} // namespace wordle
