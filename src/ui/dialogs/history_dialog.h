#pragma once

#include "storage/history.h"

#include <QDialog>
#include <QTreeWidget>

namespace wordle {

/// Every game that was begun, to reopen, resume or review.
class HistoryDialog : public QDialog
{
    Q_OBJECT
public:
    HistoryDialog(const History &history, QWidget *parent);

signals:
    void chosen(const wordle::GameRecord &record);
    void reviewWanted(const wordle::GameRecord &record);

private:
    void showMore();
    [[nodiscard]] static QStringList cellsOf(const GameRecord &record);

    const History &m_history;
    QTreeWidget *m_table;
    QList<GameRecord> m_records;
    int m_asked = 0; ///< Rows asked of the history, which leaves out any that are damaged.
};

} // namespace wordle
