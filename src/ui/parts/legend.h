#pragma once

#include "ui/look.h"

#include <QHBoxLayout>
#include <QWidget>

namespace wordle {

/// Adds a small tile of a mark's colour, and what it stands for.
void addSwatch(QHBoxLayout *row, Mark mark, const QString &text, const Look &look);

/// One line that explains the three marks.
class Legend : public QWidget
{
    Q_OBJECT
public:
    Legend(const Look &look, QWidget *parent);

signals:
    void dismissed();

protected:
    void changeEvent(QEvent *event) override;

private:
    void fitToFont();
};

} // namespace wordle
