#pragma once

#include "storage/history.h"

#include <QDialog>
#include <QLabel>
#include <QSpinBox>

namespace wordle {

/// Takes the figures that another Wordle shows, for one language's dailies to carry on from. It also removes them.
class TotalsDialog : public QDialog
{
    Q_OBJECT
public:
    TotalsDialog(History &history, const QString &language, QDate today, QWidget *parent);

    void accept() override;

private:
    [[nodiscard]] QSpinBox *countBox(const QString &name, int value);
    [[nodiscard]] Statistics typed() const;
    void closeIf(bool written);

    History &m_history;
    QDate m_today;
    BroughtTotals m_before;
    QSpinBox *m_played;
    QSpinBox *m_percent;
    QSpinBox *m_streak;
    QSpinBox *m_bestStreak;
    QList<QSpinBox *> m_wins;
    QLabel *m_note;
};

} // namespace wordle
