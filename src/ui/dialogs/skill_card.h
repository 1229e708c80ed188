#pragma once

#include "model/skill_trend.h"
#include "ui/look.h"
#include "ui/parts/card.h"

#include <QLabel>
#include <QPushButton>

namespace wordle {

/// Skill and luck over the latest games, for the statistics. It is only a button until the player asks.
class SkillCard : public Card
{
    Q_OBJECT
public:
    SkillCard(History &history, const WordSource &inUse, const Look &look, QWidget *parent);

private:
    void showTrend();
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString direction() const;

    SkillTrend m_trend;
    QPushButton *m_ask;
    QLabel *m_text;
    QWidget *m_chart;
};

} // namespace wordle
