#pragma once

#include "model/recorder.h"

#include <QLabel>

namespace wordle {

/// Stands in the window while something is wrong with the history, and is hidden otherwise.
class SavingNotice : public QLabel
{
    Q_OBJECT
public:
    SavingNotice(Recorder &recorder, QWidget *parent);
};

} // namespace wordle
