#include "ui/play/result_panel.h"

#include "ui/parts/key_button.h"
#include "ui/parts/widgets.h"

namespace wordle {

ResultPanel::ResultPanel(Session &session, const Look &look, QWidget *parent)
    : QWidget(parent), m_model(session.model()), m_clock(session.clock()), m_history(session.history()),
      m_meaning(plainLabel({}, this)), m_countdown(plainLabel({}, this))
{
    m_meaning->setObjectName("meaning");
    m_countdown->setObjectName("countdown");
    m_countdown->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel *label : {m_meaning, m_countdown}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
    }

    auto *buttons = new QHBoxLayout;
    const auto addButton = [&](const QString &text, void (ResultPanel::*signal)()) {
        auto *button = new KeyButton(text, look, this);
        connect(button, &KeyButton::clicked, this, signal);
        buttons->addWidget(button);
        return button;
    };
    buttons->addStretch();
    addButton(tr("Play Again"), &ResultPanel::playAgain)->setPrimary(true);
    addButton(tr("Copy"), &ResultPanel::copy);
    addButton(tr("Review"), &ResultPanel::review);
    buttons->addStretch();

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_meaning);
    column->addSpacing(4);
    column->addLayout(buttons);
    column->addWidget(m_countdown);
    column->addStretch();

    m_minute.setTimerType(Qt::PreciseTimer);
    connect(&m_minute, &QTimer::timeout, this, &ResultPanel::refresh);
    connect(&m_clock, &Clock::dayChanged, this, &ResultPanel::refresh);
}

void ResultPanel::refresh()
{
    const GameRecord &record = m_model.record();
    const bool over = m_model.hasGame() && !m_model.isPlaying();
    constexpr int longestMeaning = 200; // Look Up Word shows the rest.
    const QString cut = record.meaning.size() > longestMeaning ? "…" : "";
    m_meaning->setText(over ? record.meaning.left(longestMeaning) + cut : QString());

    m_minute.stop();
    m_countdown->clear();
    if (!over || !isVisible() || record.kind != GameKind::Daily || record.begunOn != record.dailyDate)
        return;
    if (record.dailyDate == m_clock.today()) {
        constexpr int minute = 60'000;
        const qint64 left = m_clock.millisecondsToMidnight();
        const qint64 minutes = (left + minute - 1) / minute;
        const int streak = m_history.statistics({true, record.puzzle.language}, m_clock.today()).streak;
        m_countdown->setText((streak > 1 ? tr("%n day(s) in a row", nullptr, streak) + '\n' : QString()) +
                             tr("Next daily puzzle in %1 h %2 min").arg(minutes / 60).arg(minutes % 60));
        m_minute.start(int(left % minute) + 1);
    } else if (record.lastPlayedOn.daysTo(m_clock.today()) <= 1) {
        m_countdown->setText(tr("There is a new daily puzzle in the Game menu."));
    }
}

void ResultPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ResultPanel::hideEvent(QHideEvent * /*event*/)
{
    m_minute.stop();
}

} // namespace wordle
