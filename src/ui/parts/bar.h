#pragma once

#include "ui/look.h"

#include <QWidget>

namespace wordle {

/// One bar of a chart, with its label before it and its number at its end.
class Bar : public QWidget
{
    Q_OBJECT
public:
    struct Reading {
        QString label;
        int labelWidth;
        int value;
        int most;
    };

    Bar(Reading reading, const Ink &ink, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Reading m_reading;
    Ink m_ink;
};

} // namespace wordle
