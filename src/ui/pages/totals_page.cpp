#include "ui/pages/totals_page.h"

#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui_totals_form.h"

#include <QKeyEvent>

namespace wordle {

TotalsPage::TotalsPage(Session &session, const QString &language, const std::optional<Totals> &before)
    : Page(tr("Import My Streak"), Scope::Form), m_form(std::make_unique<Ui::TotalsForm>()), m_session(session),
      m_language(language)
{
    auto *purpose = new Card(this);
    purpose->addLabel<Text>(
        tr("Enter your statistics from another Wordle to keep your streak going in the %1 daily puzzle.")
            .arg(GameText::language(language)));
    column()->addWidget(purpose);
    auto *body = new QWidget(this);
    m_form->setupUi(body);
    body->layout()->setContentsMargins({});
    column()->addWidget(body);
    column()->addStretch();

    const Statistics figures = before ? before->figures : Statistics();
    const auto fill = [](QSpinBox *box, int value) {
        box->setMaximum(maxTotalGames);
        box->setValue(value);
        box->setMinimumWidth(lineHeight(box->font()) * 4);
    };
    fill(m_form->played, figures.played);
    fill(m_form->streak, figures.streak);
    fill(m_form->bestStreak, figures.bestStreak);
    m_form->percent->setValue(figures.percentWon());
    m_wins = {m_form->wins1, m_form->wins2, m_form->wins3, m_form->wins4, m_form->wins5, m_form->wins6};
    for (int index = 0; index < m_wins.size(); ++index) {
        fill(m_wins[index], figures.winsByGuesses.value(index));
        m_wins[index]->setAccessibleName(tr("Wins in %n try(s)", nullptr, index + 1));
    }
    m_form->remove->setVisible(before.has_value());
    setPrimary(m_form->save);
    connect(m_form->save, &QPushButton::clicked, this, &TotalsPage::save);
    connect(m_form->remove, &QPushButton::clicked, this, [this] { store(std::nullopt); });
}

TotalsPage::~TotalsPage() = default;

void TotalsPage::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !m_form->remove->hasFocus())
        save();
    else
        Page::keyPressEvent(event);
}

Statistics TotalsPage::typed() const
{
    const int streak = m_form->streak->value();
    Statistics figures{m_form->played->value(), 0, streak, std::max(streak, m_form->bestStreak->value())};
    for (const QSpinBox *box : m_wins) {
        figures.winsByGuesses += box->value();
        figures.won += box->value();
    }
    // The percentage is rounded, so the chart has the exact number of wins, unless it leaves some out.
    if (figures.percentWon() < m_form->percent->value())
        figures.won = qRound(figures.played * m_form->percent->value() / 100.0);
    return figures;
}

void TotalsPage::save()
{
    const Statistics figures = typed();
    if (figures.played == 0)
        setNote(m_form->note, tr("Type in how many games you have played."));
    else if (figures.won > figures.played)
        setNote(m_form->note, tr("The wins add up to %L1, which is more than the games played.").arg(figures.won));
    else if (figures.bestStreak > figures.won)
        setNote(m_form->note, tr("A streak can’t be longer than the number of wins, which is %L1.").arg(figures.won));
    else
        store(figures);
}

void TotalsPage::store(const std::optional<Statistics> &figures)
{
    if (const Fault fault = m_session.setTotals(m_language, figures); fault != Fault::None)
        setNote(m_form->note, HistoryText::unchanged(fault));
    else
        emit closeWanted();
}

} // namespace wordle
