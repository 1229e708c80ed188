#include "ui/pages/archive_page.h"

#include "core/daily.h"
#include "ui/text/boards_text.h"
#include "ui/text/game_text.h"
#include "ui/text/history_text.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/key_button.h"
#include "ui/widgets/legend.h"

#include <QAction>

namespace wordle {
namespace {

constexpr int daysInWeek = 7;

int weekColumn(int dayOfWeek)
{
    return (dayOfWeek - QLocale::system().firstDayOfWeek() + daysInWeek) % daysInWeek;
}

Mark markOf(Outcome outcome)
{
    if (outcome == Outcome::Unfinished)
        return Mark::Misplaced;
    return outcome == Outcome::Won ? Mark::Exact : Mark::Absent;
}

/// An absent letter's colour is made to fade, and a lost day must not.
Ink dayInk(Mark mark, const Look &look)
{
    return mark == Mark::Absent ? look.colours.warning : look.colours.of(mark);
}

} // namespace

/// Its mark always has a symbol too, since a won day and a lost one are alike in lightness.
class DayButton : public KeyButton
{
public:
    using KeyButton::KeyButton;

protected:
    [[nodiscard]] Ink ink() const override { return mark() ? dayInk(*mark(), look()) : KeyButton::ink(); }
    [[nodiscard]] Glyph cornerGlyph() const override { return mark() ? glyphOf(*mark()) : Glyph::None; }

    void paintEvent(QPaintEvent *event) override
    {
        KeyButton::paintEvent(event);
        if (isDefault()) // Today is underlined.
            QPainter(this).fillRect(QRectF(0.3 * width(), 0.78 * height(), 0.4 * width(), 0.05 * height()), ink().text);
    }
};

ArchivePage::ArchivePage(Session &session, const Look &look)
    : Page(tr("Archive"), Scope::Lasting), m_session(session), m_look(look), m_title(new Heading(this)),
      m_note((new Text(this))->quiet())
{
    const auto turner = [&](Glyph glyph, const QString &name, Qt::Key key, int months) {
        auto *action = new QAction(name, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, [this, months] { showMonth(m_month.addMonths(months)); });
        return glyphButton(glyph, action, look, this);
    };
    m_previous = turner(Glyph::Previous, tr("Previous month"), Qt::Key_PageUp, -1);
    m_next = turner(Glyph::Next, tr("Next month"), Qt::Key_PageDown, 1);
    m_title->setAlignment(Qt::AlignCenter);
    auto *top = new QHBoxLayout;
    top->addWidget(m_previous);
    top->addWidget(m_title, 1);
    top->addWidget(m_next);

    m_calendar = new QWidget(this);
    setAccessibleRole(m_calendar, QAccessible::Grouping);
    auto *grid = new QGridLayout(m_calendar);
    grid->setContentsMargins({});
    grid->setSpacing(fontMetrics().height() / 4);
    for (int day = 1; day <= daysInWeek; ++day) {
        grid->addWidget((new Text(QLocale().dayName(day, QLocale::ShortFormat), m_calendar))->quiet(), 0,
                        weekColumn(day), Qt::AlignCenter);
        grid->setColumnStretch(day - 1, 1);
    }

    QList<Legend::Entry> key;
    for (const Outcome outcome : {Outcome::Won, Outcome::Unfinished, Outcome::Lost})
        key +=
            {stateName(outcome), [&look, outcome] { return dayInk(markOf(outcome), look); }, glyphOf(markOf(outcome))};

    auto *card = new Card(this);
    card->setFocusPolicy(Qt::NoFocus);
    card->column()->addLayout(top);
    card->column()->addWidget(m_calendar);
    card->column()->addWidget(new Legend(
        key, [] { return true; }, card));
    column()->addWidget(card);
    column()->addWidget(m_note);
    column()->addStretch();

    connect(&session.history(), &History::changed, this, &ArchivePage::showOutcomes);
    connect(&session.model(), &WordleModel::changed, this, &ArchivePage::showOutcomes);
    connect(&session.clock(), &Clock::dayChanged, this, &ArchivePage::showOutcomes);
    const QDate today = session.clock().today();
    showMonth(today.addDays(1 - today.day()));
}

void ArchivePage::showMonth(QDate first)
{
    m_month = first;
    const QDate today = m_session.clock().today();
    const QDate last = first.addMonths(1).addDays(-1);
    const QList<DayButton *> before = std::exchange(m_days, {});
    DayButton *stop = nullptr; // One day is the stop for Tab; the arrow keys reach the others.
    for (QDate date = first; date <= last; date = date.addDays(1)) {
        auto *button = m_days.emplace_back(new DayButton(QString::number(date.day()), m_look, m_calendar));
        button->setAutoExclusive(true);
        button->setFocusPolicy(date == std::min(last, today) ? Qt::TabFocus : Qt::NoFocus);
        if (button->focusPolicy() == Qt::TabFocus)
            stop = button;
        const int cell = weekColumn(first.dayOfWeek()) + date.day() - 1;
        static_cast<QGridLayout *>(m_calendar->layout())->addWidget(button, 1 + cell / daysInWeek, cell % daysInWeek);
        button->show();
        connect(button, &KeyButton::clicked, this, [this, date] { m_session.playDaily(date); });
    }
    showOutcomes();

    const bool hasEarlier = first > firstDailyDate();
    const bool hasLater = last < today;
    const bool arrowKeepsFocus = (m_previous->hasFocus() && hasEarlier) || (m_next->hasFocus() && hasLater);
    if (stop && !arrowKeepsFocus)
        stop->setFocus();
    m_previous->defaultAction()->setEnabled(hasEarlier);
    m_next->defaultAction()->setEnabled(hasLater);
    qDeleteAll(before);
    chainTabOrder({m_previous, m_next, m_calendar});
}

void ArchivePage::showOutcomes()
{
    const QString &language = m_session.lists().builtinLanguage();
    const QString month =
        tr("%1 %2", "a month and its year").arg(QLocale().standaloneMonthName(m_month.month())).arg(m_month.year());
    const int boards = m_session.options().boards;
    m_title->setText(month + " · " + GameText::language(language) +
                     (boards > 1 ? " · " + BoardsText::count(boards) : QString()));
    m_calendar->setAccessibleName(m_title->text());

    const auto begun = m_session.history().dailies(language, boards, m_month, m_month.addMonths(1));
    for (int index = 0; index < m_days.size(); ++index) {
        const QDate date = m_month.addDays(index);
        const bool isOpen = date <= m_session.clock().today();
        std::optional<Outcome> outcome;
        if (!begun.failed() && begun.value().contains(date))
            outcome = begun.value()[date];
        QString name = GameText::date(date);
        if (!isOpen || !begun.failed())
            name += ", " + (isOpen ? stateName(outcome) : tr("not yet open"));

        DayButton *day = m_days[index];
        day->setMark(outcome ? std::optional(markOf(*outcome)) : std::nullopt);
        day->setFlat(!isOpen || begun.failed());
        day->setEnabled(isOpen);
        day->setDefault(date == m_session.clock().today());
        updateAccessibleName(day, name);
    }

    const auto standing = m_session.dailies();
    QString note = tr("Past puzzles count in your statistics, but not in your streak.");
    if (begun.failed())
        note = HistoryText::unreadable(begun.fault());
    else if (!standing.failed() && standing.value().yesterdayCanCount)
        note += ' ' + tr("You started yesterday’s on time, so it can still count.");
    m_note->setText(note);
}

QString ArchivePage::stateName(std::optional<Outcome> outcome)
{
    if (!outcome)
        return tr("not played");
    if (outcome == Outcome::Unfinished)
        return tr("started");
    return outcome == Outcome::Won ? tr("won") : tr("lost");
}

} // namespace wordle
