#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"

#include <QLineEdit>

namespace wordle {

/// How a match or a run has gone, round by round. A run's can be copied or saved, and its missed words retried.
class SummaryPage : public Page
{
    Q_OBJECT

public:
    /// `record` is any game of the series.
    SummaryPage(Session &session, GameRecord record);

private:
    void reload();
    void fillWithMatch(QWidget *body);
    void fillWithRun(QWidget *body);
    /// The button for what follows a run: handing it in, or retrying its misses.
    void addNextSteps(QWidget *body);

    Session &m_session;
    GameRecord m_record;
    Rounds m_rounds;
    QWidget *m_body = nullptr;

    Text *m_note = new Text(this);
};

} // namespace wordle
