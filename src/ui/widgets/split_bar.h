#pragma once

#include "coach/coach.h"
#include "ui/theme/look.h"

#include <QWidget>

namespace wordle {

/// The possible words as one bar, cut into the groups that a guess makes of them. The secret's group stands out.
class SplitBar : public QWidget
{
public:
    SplitBar(WordSplit split, int words, const Look &look, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    WordSplit m_split;
    int m_words;
    const Look &m_look;
};

} // namespace wordle
