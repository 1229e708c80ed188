#pragma once

#include <QAccessible>
#include <QWidget>

namespace wordle {

/// A panel that Tab stops on, so that a screen reader reads out what is drawn in it.
class Card : public QWidget
{
    Q_OBJECT
public:
    Card(QAccessible::Role role, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace wordle
