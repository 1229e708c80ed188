#include "ui/play/result_card.h"

#include "ui/text/game_text.h"
#include "ui/text/series_text.h"
#include "ui/theme/look.h"

#include <QPainter>

namespace wordle {
namespace {

/// Wins by number of tries as small columns, with this game's marked.
class WinsChart : public QWidget
{
public:
    /// `wins` begins with those in `fewest` tries.
    WinsChart(QList<int> wins, int fewest, int marked, QWidget *parent)
        : QWidget(parent), m_wins(std::move(wins)), m_fewest(fewest), m_marked(marked)
    {
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        constexpr int mostLabelled = 8;
        const int most = std::max(1, std::ranges::max(m_wins));
        const qreal pitch = qreal(width()) / m_wins.size();
        const qreal floor = height() - fontMetrics().height();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int index = 0; index < m_wins.size(); ++index) {
            const bool isMarked = m_fewest + index == m_marked;
            const qreal tall = 1 + (floor - 1) * m_wins[index] / most;
            painter.fillRect(mirrored(QRectF((index + 0.12) * pitch, floor - tall, 0.76 * pitch, tall), rect()),
                             isMarked ? palette().highlight() : palette().dark());

            QFont type = font();
            type.setBold(isMarked); // For those who cannot tell its colour.
            painter.setFont(type);
            painter.setPen((isMarked ? palette().text() : palette().placeholderText()).color());
            if (isMarked || m_wins.size() <= mostLabelled)
                painter.drawText(mirrored(QRectF(index * pitch, 0, pitch, height()), rect()),
                                 Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                                 QString::number(m_fewest + index));
        }
    }

private:
    QList<int> m_wins;
    int m_fewest;
    int m_marked;
};

} // namespace

ResultCard::ResultCard(const Session &session, const Actions &actions, QWidget *parent)
    : Card(parent), m_session(session), m_next(actionButton(actions.next, this)),
      m_share(actionButton(actions.share, this)), m_review(actionButton(actions.review, this)),
      m_handIn(actionButton(actions.handIn, this)), m_endMatch(actionButton(actions.endMatch, this)),
      m_answers(new AnswerList(this)), m_note((new Text(this))->quiet())
{
    m_note->setObjectName("countdown");
    m_note->setAlignment(Qt::AlignCenter);

    m_standingRow->addWidget(m_endMatch);

    column()->setSpacing(lineHeight(font()) / 2);
    column()->addWidget(m_answers, 1);
    column()->addLayout(m_standingRow);
    column()->addWidget(m_note);
    column()->addLayout(buttonRow({m_next, m_share, m_review, m_handIn}));

    m_minute.setTimerType(Qt::PreciseTimer);
    connect(&m_minute, &QTimer::timeout, this, &ResultCard::showNote);
    connect(m_answers, &AnswerList::moreWanted, this, &ResultCard::moreWanted);
    connect(&session.coach(), &CoachModel::recapChanged, this, &ResultCard::showNote);
    connect(&session.clock(), &Clock::dayChanged, this, &ResultCard::refresh);
    connect(&session.model(), &WordleModel::changed, this, &ResultCard::refresh);
    connect(&session.history(), &History::changed, this, &ResultCard::refresh);
}

int ResultCard::extraHeight(int boards, int width, int line)
{
    return 2 * line * std::max(0, AnswerList::rowsFor(boards, width, line) - 2);
}

void ResultCard::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ResultCard::hideEvent(QHideEvent * /*event*/)
{
    m_minute.stop();
}

void ResultCard::refresh()
{
    if (!isVisible() || !m_session.model().isOver())
        return;
    const GameRecord &record = m_session.model().record();
    m_answers->display(record);

    delete std::exchange(m_standing, standing());
    if (m_standing) {
        m_standingRow->insertWidget(0, m_standing, 1);
        m_standing->show();
    }
    setAccessibleName(m_standing ? m_standing->accessibleName() : GameText::result(record.game));
    m_endMatch->setVisible(m_session.isInOpenMatch());

    const bool sharingComesFirst = record.terms().playedOnce && m_session.next() == Next::Practice;
    const bool isAssigned = record.terms().isAssigned;
    const bool handingInComesFirst = isAssigned && m_session.next() == Next::Summary;
    m_share->setVisible(!record.terms().testsRecall);
    m_review->setVisible(!record.terms().testsRecall);
    m_handIn->setVisible(isAssigned);
    setPrimary(m_handIn, handingInComesFirst);
    setPrimary(m_next, !sharingComesFirst && !handingInComesFirst);
    setPrimary(m_share, sharingComesFirst);
    showNote();
}

QWidget *ResultCard::standing()
{
    const GameRecord &record = m_session.model().record();
    if (record.terms().inSeries) {
        const auto rounds = m_session.series().rounds(record.series.id);
        return rounds.failed() ? nullptr : seriesStanding(rounds.value());
    }
    const auto category = Category::of(record);
    if (!category)
        return nullptr;
    // If they cannot be read, the notice under the card says so.
    const auto statistics = m_session.history().statistics(*category, m_session.clock().today());
    return statistics.failed() ? nullptr : tally(statistics.value());
}

QWidget *ResultCard::seriesStanding(const Rounds &rounds)
{
    const GameRecord &record = m_session.model().record();
    if (record.terms().takesTurns) {
        const Match match(rounds);
        return figureRow({{GameText::player(match.series(), 0), QString::number(match.scores[0])},
                          {GameText::player(match.series(), 1), QString::number(match.scores[1])}},
                         this);
    }
    const QLocale locale;
    if (record.terms().isScheduled && !m_session.model().words().isBuiltin()) {
        const auto schedule = m_session.schedule();
        if (schedule.failed())
            return nullptr;
        const auto [fresh, learning, known] = schedule.value().counts();
        return figureRow({{tr("New", "words"), locale.toString(fresh)},
                          {tr("Learning", "words"), locale.toString(learning)},
                          {tr("Known", "words"), locale.toString(known)}},
                         this);
    }
    const int found = countOf(rounds, Outcome::Won);
    const int missed = countOf(rounds, Outcome::Lost);
    return figureRow({{tr("Found"), locale.toString(found)},
                      {tr("Missed"), locale.toString(missed)},
                      {tr("To go"), locale.toString(std::max(0, record.series.size - found - missed))}},
                     this);
}

QWidget *ResultCard::tally(const Statistics &statistics)
{
    const Game &game = m_session.model().game();
    auto *tally = new QWidget(this);
    QWidget *figures = figureRow({{tr("Played"), QLocale().toString(statistics.played)},
                                  {tr("Won"), tr("%1%").arg(statistics.percentWon())},
                                  {tr("Streak"), QLocale().toString(statistics.streak)}},
                                 tally);
    auto *row = new QHBoxLayout(tally);
    row->setContentsMargins({});
    row->addWidget(figures, 2);
    tally->setAccessibleName(figures->accessibleName());

    QList<int> wins = statistics.winsByGuesses;
    wins.resize(std::max<qsizetype>(wins.size(), game.puzzle().attempts));
    const int tries = game.outcome() == Outcome::Won ? int(game.guesses().size()) : 0;
    if (std::ranges::max(wins) > 0)
        row->addWidget(new WinsChart(wins.mid(game.boardCount() - 1), game.boardCount(), tries, tally), 1);
    if (tries > 0)
        tally->setAccessibleName(figures->accessibleName() + ", " +
                                 tr("wins in %n try(s): %L1", nullptr, tries).arg(wins[tries - 1]));
    return tally;
}

void ResultCard::showNote()
{
    m_minute.stop();
    const GameRecord &record = m_session.model().record();
    QStringList parts{m_session.isInOpenMatch() ? SeriesText::handOver(record) : coachsResult()};
    if (record.terms().playedOnce)
        parts += noteOnDailies();
    parts.removeAll(QString());
    const QString note = parts.join(" · ");
    m_note->setText(note);

    setAccessibleDescription(note);
}

QString ResultCard::coachsResult() const
{
    const auto &recap = m_session.coach().recap();
    if (!recap)
        return {};
    return recap->coachGame.outcome() == Outcome::Won
               ? tr("The coach took %n try(s)", nullptr, int(recap->coachGame.guesses().size()))
               : tr("The coach missed it");
}

QString ResultCard::noteOnDailies()
{
    const auto dailies = m_session.dailies();
    if (dailies.failed())
        return {};
    if (dailies.value().todayIsOpen)
        return tr("Today’s puzzle is waiting.");
    if (dailies.value().yesterdayCanCount)
        return tr("Win yesterday’s puzzle to keep your streak.");

    constexpr int minute = 60'000;
    const qint64 left = m_session.clock().millisecondsToMidnight();
    const qint64 minutes = (left + minute - 1) / minute;
    m_minute.start(int(left % minute) + 1);
    if (minutes < 60)
        return tr("Next puzzle in %1 min").arg(minutes);
    return tr("Next puzzle in %1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace wordle
