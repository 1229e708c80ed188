#pragma once

#include "model/session.h"
#include "ui/widgets/components.h"

namespace wordle {

/// Skill and luck over the latest games, for the statistics. It fills in as the coach reviews them.
class SkillCard : public Card
{
    Q_OBJECT

public:
    SkillCard(Session &session, QWidget *parent);

private:
    void refresh();
    [[nodiscard]] QString direction() const;
    [[nodiscard]] QString opener() const;

    const SkillTrend &m_trend;
    QWidget *m_bars = nullptr;
    Text *m_text;
    Text *m_opener;
};

} // namespace wordle
