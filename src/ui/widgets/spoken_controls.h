#pragma once

#include <QWidget>

namespace wordle {

/// Makes up for what Qt's own drop-downs, lists and fields leave unsaid to Orca. Other systems need none of it.
void speakControlsOf(QWidget *dialog);

} // namespace wordle
