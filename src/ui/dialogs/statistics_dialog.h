#pragma once

#include "model/word_source.h"
#include "storage/history.h"
#include "ui/look.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace wordle {

/// The figures and the guess distribution of one group of games at a time.
class StatisticsDialog : public QDialog
{
    Q_OBJECT
public:
    StatisticsDialog(History &history, const GameRecord &current, const WordSource &inUse, QDate today,
                     const Look &look, QWidget *parent);

private:
    // Each choice narrows the one before it, and refills the one after it.
    void offerGroups(const Category &wanted);
    void offerLengths(int wanted);
    void offerTries();
    [[nodiscard]] Category chosen() const;

    void showCards();
    [[nodiscard]] QWidget *figures(const Statistics &statistics);
    [[nodiscard]] QWidget *chart(const Statistics &statistics, const QList<GameScore> &games);
    [[nodiscard]] QString remark(const Statistics &statistics, const QList<GameScore> &games) const;

    /// The dailies that totals are brought into: the chosen ones, or else those nearest to the chosen list.
    [[nodiscard]] Category totalsGroup() const;
    void editTotals();

    History &m_history;
    QDate m_today;
    const Look &m_look;
    QList<Category> m_categories; ///< Each list at each of its lengths.
    QList<Category> m_groups;     ///< The entries of m_group: dailies, and lists at any length.
    QComboBox *m_group = new QComboBox(this);
    QComboBox *m_length = new QComboBox(this);
    QComboBox *m_tries = new QComboBox(this);
    QVBoxLayout *m_cards = new QVBoxLayout;
    QLabel *m_remark;
    QPushButton *m_totals = new QPushButton(this);
};

} // namespace wordle
