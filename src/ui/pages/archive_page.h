#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"

namespace wordle {

class DayButton;

/// A calendar of daily puzzles, a month at a time.
class ArchivePage : public Page
{
    Q_OBJECT

public:
    ArchivePage(Session &session, const Look &look);

private:
    void showMonth(QDate first);
    void showOutcomes();
    [[nodiscard]] static QString stateName(std::optional<Outcome> outcome);

    Session &m_session;
    const Look &m_look;
    QDate m_month;
    QToolButton *m_previous;
    QToolButton *m_next;
    Heading *m_title;
    QWidget *m_calendar;
    QList<DayButton *> m_days;
    Text *m_note;
};

} // namespace wordle
