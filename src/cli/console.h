#pragma once

#include "commandline/command_line.h"

namespace wordle::cli {

/// Makes both streams UTF-8 with \n line ends, on every system.
void openConsole();

/// Writes a line of results to standard output.
void print(QStringView line);
void printUtf8(QByteArrayView line);

/// Writes a line for the user to standard error.
void report(QStringView line);
[[nodiscard]] bool reportsGoToTerminal();

/// Sends the results that print() has gathered. Throws if they could not all be written.
void flushResults();

} // namespace wordle::cli
