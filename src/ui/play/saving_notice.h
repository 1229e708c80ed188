#pragma once

#include "model/recorder.h"

#include <QLabel>

namespace wordle {

/// Stands in the window while games are not being saved, or after the history was found damaged, and is hidden
/// otherwise.
class SavingNotice : public QLabel
{
    Q_OBJECT
public:
    SavingNotice(Recorder &recorder, QWidget *parent);

    /// "Games are not being saved: the disk is full."
    [[nodiscard]] static QString notSaving(Fault fault);

private:
    void refresh();
    [[nodiscard]] static QString cause(Fault fault);
    [[nodiscard]] static QString rescued(const Rescue &rescue);

    const Recorder &m_recorder;
};

} // namespace wordle
