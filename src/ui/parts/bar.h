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

    /// Writes a word beside the number, which singles the bar out without relying on its colour.
    void setTag(const QString &tag);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Reading m_reading;
    Ink m_ink;
    QString m_tag;
};

} // namespace wordle
