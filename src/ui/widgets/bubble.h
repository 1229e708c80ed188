#pragma once

#include <QLabel>

namespace wordle {

/// A short text that lies over the tiles: light on dark, or the reverse, so that it stands out.
class Bubble : public QLabel
{
public:
    explicit Bubble(QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace wordle
