#pragma once

#include "ui/look.h"

#include <QWidget>

namespace wordle {

/// The size of a tile in a dialog, which is smaller for long words.
[[nodiscard]] int smallTileSide(const QWidget *widget, qsizetype length);

/// A marked guess in small, for dialogs. A `side` of 0 stands for smallTileSide().
[[nodiscard]] QWidget *tileRow(const MarkedGuess &guess, const Language &language, const Look &look, QWidget *parent,
                               int side = 0);

} // namespace wordle
