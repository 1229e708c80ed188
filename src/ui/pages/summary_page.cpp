#include "ui/pages/summary_page.h"

#include "model/hand_in.h"
#include "model/run.h"
#include "ui/dialogs/hand_in_dialog.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui/text/series_text.h"
#include "ui/widgets/text_table.h"

#include <QDir>
#include <QPointer>
#include <QPushButton>

namespace wordle {

SummaryPage::SummaryPage(Session &session, GameRecord record)
    : Page(record.series.retryOf.isEmpty() ? tr("Summary") : tr("Summary of a Retry"), Scope::Game), m_session(session),
      m_record(std::move(record))
{
    m_note->setObjectName("note");
    column()->addWidget(m_note);
    connect(&session.history(), &History::changed, this, &SummaryPage::reload);
    connect(&session.model(), &WordleModel::gameEnded, this, &SummaryPage::reload);
    reload();
}

void SummaryPage::reload()
{
    const auto rounds = m_session.series().rounds(m_record.series.id);
    if (rounds.failed()) {
        m_note->setText(HistoryText::unreadable(rounds.fault()));
        return;
    }
    if (rounds.value().isEmpty() || std::exchange(m_rounds, rounds.value()) == rounds.value())
        return;

    m_note->clear();
    delete std::exchange(m_body, new QWidget(this));
    (new QVBoxLayout(m_body))->setContentsMargins({});
    if (m_record.terms().takesTurns)
        fillWithMatch(m_body);
    else
        fillWithRun(m_body);
    column()->insertWidget(0, m_body, 1);
}

void SummaryPage::fillWithMatch(QWidget *body)
{
    const Match match(m_rounds);
    auto *card = new Card(body);
    card->addLabel<Title>(SeriesText::verdict(match))->setAlignment(Qt::AlignCenter);
    QWidget *score = figureRow({{GameText::player(match.series(), 0), QString::number(match.scores[0])},
                                {GameText::player(match.series(), 1), QString::number(match.scores[1])}},
                               card);
    card->column()->addWidget(score);
    card->addToName(SeriesText::score(match));
    body->layout()->addWidget(card);
    body->layout()->addWidget(textTable(tr("Rounds"), SeriesText::matchTable(match), 1, body));
    if (match.series().ended) {
        auto *again = new QPushButton(tr("New Match"), body);
        setPrimary(again);
        body->layout()->addWidget(again);
        connect(again, &QPushButton::clicked, this, [this] { m_session.playTwoPlayer(); });
    }
}

void SummaryPage::fillWithRun(QWidget *body)
{
    const GameRecord &last = m_rounds.last();
    auto *card = new Card(body);
    card->addLabel<Title>(SeriesText::found(m_rounds));
    const int ahead = last.series.size - int(m_rounds.size()) + (last.game.isOver() ? 0 : 1);
    card->addLabel<Text>(GameText::subtitle(last) +
                         (finishesRun(last) ? QString() : " · " + tr("%Ln to go", nullptr, ahead)))
        ->quiet();
    const bool isOnBoard = m_session.model().record().series.listId == last.series.listId;
    if (last.terms().isScheduled && isOnBoard)
        if (const auto schedule = m_session.schedule(); !schedule.failed())
            card->addLabel<Text>(SeriesText::progress(schedule.value().counts()));
    QWidget *table = textTable(tr("Words"), SeriesText::runTable(m_rounds), 1, body);
    //: A file's name. %1 is the name of the word list.
    const QString pattern = m_record.series.retryOf.isEmpty() ? tr("%1 summary") : tr("%1 retry summary");
    const QString name = pattern.arg(fileNameFor(QFileInfo(m_record.listPath).completeBaseName()));

    auto *parts = static_cast<QVBoxLayout *>(body->layout());
    parts->addWidget(card);
    parts->addWidget(table, 1);
    parts->addLayout(Saving::tableButtons(body, SeriesText::runSheet(m_rounds), QDir::home().filePath(name),
                                          [this](const QString &outcome) { setNote(m_note, outcome); }));
    addNextSteps(body);
}

void SummaryPage::addNextSteps(QWidget *body)
{
    const ModeTerms terms = m_record.terms();
    // A lesson's misses come back by themselves, and an assignment is to be finished first.
    if (!missedIn(m_rounds).isEmpty() && !terms.isScheduled && (!terms.isAssigned || finishesRun(m_rounds.last()))) {
        auto *retry = new QPushButton(tr("Retry the Missed Words"), body);
        setPrimary(retry, !terms.isAssigned);
        body->layout()->addWidget(retry);
        connect(retry, &QPushButton::clicked, this, [this] { m_session.retryMissed(GameRecord(m_rounds.last())); });
    }
    if (terms.isAssigned) {
        auto *handIn = new QPushButton(tr("Hand In…"), body);
        setPrimary(handIn);
        body->layout()->addWidget(handIn);
        connect(handIn, &QPushButton::clicked, this, [this] {
            HandInDialog::offer(m_session, m_record, window(), [note = QPointer(m_note)](const QString &outcome) {
                if (note)
                    setNote(note, outcome);
            });
        });
    }
}

} // namespace wordle
