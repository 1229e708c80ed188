#pragma once

#include "storage/history.h"
#include "ui/look.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace wordle {

/// Every game that was begun, to look for, reopen, resume or review.
class HistoryDialog : public QDialog
{
    Q_OBJECT
public:
    HistoryDialog(const History &history, const Look &look, QWidget *parent);

signals:
    void chosen(const wordle::GameRecord &record);
    void reviewWanted(const wordle::GameRecord &record);

private:
    [[nodiscard]] QLayout *makeFilters();
    void makeTable(const Look &look);
    void applyFilter();
    void showMore();
    void offerButtons();
    void closeWith(void (HistoryDialog::*signal)(const GameRecord &));
    [[nodiscard]] static QString kindOf(const GameRecord &record);
    [[nodiscard]] static QString resultOf(const GameRecord &record, Outcome outcome);

    const History &m_history;
    GameFilter m_filter;
    QList<GameRecord> m_records;
    QList<Game> m_games; ///< The records, replayed.
    QLineEdit *m_word = new QLineEdit(this);
    QComboBox *m_kind = new QComboBox(this);
    QComboBox *m_outcome = new QComboBox(this);
    QTreeWidget *m_table = new QTreeWidget(this);
    QLabel *m_count;
    QPushButton *m_open = new QPushButton(this);
    QPushButton *m_review = new QPushButton(tr("&Review"), this);
};

} // namespace wordle
