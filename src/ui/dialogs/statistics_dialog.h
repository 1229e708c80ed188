#pragma once

#include "storage/history.h"
#include "ui/look.h"

#include <QDialog>

namespace wordle {

/// The figures and the guess distribution of one group of games at a time.
class StatisticsDialog : public QDialog
{
    Q_OBJECT
public:
    StatisticsDialog(const History &history, const GameRecord &current, QDate today, const Look &look, QWidget *parent);

private:
    [[nodiscard]] static QString nameOf(const Category &category);
    [[nodiscard]] QWidget *figures(const Statistics &statistics, QWidget *parent);
    [[nodiscard]] QWidget *chart(const Statistics &statistics, const Look &look, QWidget *parent);
};

} // namespace wordle
