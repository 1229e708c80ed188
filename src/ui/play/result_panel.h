#pragma once

#include "model/session.h"
#include "ui/look.h"

#include <QLabel>

namespace wordle {

/// Takes the keyboard's place when a game is over: the word's meaning, and what can be done next.
class ResultPanel : public QWidget
{
    Q_OBJECT
public:
    ResultPanel(Session &session, const Look &look, QWidget *parent);

    void refresh();

signals:
    void playAgain();
    void copy();
    void review();

protected:
    void hideEvent(QHideEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    const WordleModel &m_model;
    const Clock &m_clock;
    const History &m_history;
    QLabel *m_meaning;
    QLabel *m_countdown;
    QTimer m_minute;
};

} // namespace wordle
