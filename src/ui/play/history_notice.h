#pragma once

#include "storage/history.h"
#include "ui/widgets/components.h"

namespace wordle {

/// Stands at the foot of the window while the history cannot be read or written, or after it was found damaged.
class HistoryNotice : public QWidget
{
    Q_OBJECT

public:
    HistoryNotice(const History &history, QAction *startAfresh, const Look &look, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const History &m_history;
    const Look &m_look;
    Text *m_text;
    QToolButton *m_startAfresh;
};

} // namespace wordle
