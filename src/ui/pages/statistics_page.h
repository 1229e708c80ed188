#pragma once

#include "model/session.h"
#include "ui/pages/page_view.h"

#include <QComboBox>

namespace wordle {

/// The figures and the guess distribution of one group of games at a time, and the player's skill and luck.
class StatisticsPage : public Page
{
    Q_OBJECT

public:
    explicit StatisticsPage(Session &session);

private:
    // Each choice narrows the one before it, and refills the one after it.
    void offerGroups(const Category &wanted);
    void offerLengths(const Category &wanted);
    void offerTries(int wanted);
    [[nodiscard]] Category chosen() const;

    void showCards();
    void showFault(Fault fault);
    [[nodiscard]] Card *figures(const Statistics &statistics);
    [[nodiscard]] Card *chart(const Statistics &statistics, const QList<GameScore> &games);
    [[nodiscard]] QString remark(const Statistics &statistics, const QList<GameScore> &games) const;
    void editTotals();

    Session &m_session;

    Category m_wanted;            ///< What was last chosen, which is shown again when the history changes.
    QList<Category> m_categories; ///< Each list at each of its lengths.
    QList<Category> m_groups;     ///< The entries of m_group: dailies, and lists at any length.
    QComboBox *m_group = new QComboBox(this);
    QComboBox *m_length = new QComboBox(this);
    QComboBox *m_tries = new QComboBox(this);
    QWidget *m_cards = new QWidget(this);
    Text *m_remark = (new Text(this))->quiet();
    QWidget *m_skill;
    QPushButton *m_totals = new QPushButton(this);
};

} // namespace wordle
