#pragma once

#include "ui/look.h"

#include <QWidget>

namespace wordle {

/// A marked guess in small, for dialogs.
[[nodiscard]] QWidget *tileRow(const MarkedGuess &guess, const Language &language, const Look &look, QWidget *parent);

} // namespace wordle
