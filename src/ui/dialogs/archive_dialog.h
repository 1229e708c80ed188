#pragma once

#include "storage/history.h"
#include "ui/parts/key_button.h"

#include <QDialog>
#include <QLabel>

namespace wordle {

/// A calendar of daily puzzles, a month at a time.
class ArchiveDialog : public QDialog
{
    Q_OBJECT
public:
    ArchiveDialog(const History &history, QString language, QDate today, const Look &look, QWidget *parent);

signals:
    void chosen(QDate date);

private:
    void showMonth(QDate first);
    [[nodiscard]] KeyButton *dayButton(QDate date, std::optional<Outcome> outcome);
    [[nodiscard]] static QString stateName(std::optional<Outcome> outcome);

    const History &m_history;
    QString m_language;
    QDate m_today;
    Look m_look;
    QDate m_month;
    QLabel *m_title;
    KeyButton *m_previous;
    KeyButton *m_next;
    QWidget *m_days;
};

} // namespace wordle
