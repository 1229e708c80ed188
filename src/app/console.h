#pragma once

#include <QString>

namespace wordle {

/// Prints a line where the game was started from, although on Windows it has no console of its own.
void printLine(const QString &text, bool isError);

} // namespace wordle
