#pragma once

#include <QWidget>

namespace wordle {

/// Labelled bars that are in proportion to their values. Its accessible name is left to the caller.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar {
        QString label;
        int value = 0;
        QPalette::ColorRole colour = QPalette::Dark; ///< A role, so that it follows the theme.
        bool standsOut = false; ///< Its label and number are bold, for those who cannot tell its colour.
    };

    /// A bar of the value `most` fills the width.
    BarChart(QList<Bar> bars, int most, QWidget *parent);

    [[nodiscard]] QRectF barRect(qsizetype index) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QRectF trackRect(qsizetype index) const;
    /// The room for the labels before the bars, and for the numbers after them.
    [[nodiscard]] QMarginsF textRoom() const;
    [[nodiscard]] qreal pitch() const { return fontMetrics().height() * 1.25; }

    QList<Bar> m_bars;
    int m_most;
};

} // namespace wordle
