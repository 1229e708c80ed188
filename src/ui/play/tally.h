#pragma once

#include "storage/history.h"
#include "ui/parts/card.h"

namespace wordle {

/// The ending's statistics in one line: played, won and streak, and wins by tries with this game's bar marked.
class Tally : public Card
{
    Q_OBJECT
public:
    explicit Tally(QWidget *parent) : Card(QAccessible::Chart, parent) {}

    void setStatistics(const Statistics &statistics, const Game &game);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawChart(QPainter &painter, const QRectF &box) const;

    QList<std::pair<QString, QString>> m_figures;
    QList<int> m_wins;
    int m_tries = 0; ///< This game's, or 0 if it was lost.
};

} // namespace wordle
