#pragma once

#include "cli/console.h"
#include "coach/coach.h"

namespace wordle::cli {

/// The options that rank, hint and solve share.
[[nodiscard]] QStringList coachOptions();

/// Reads the lists that the options name. The brief has at least one answer of its length.
/// `example`, a word on the command line, gives the length if --length does not.
[[nodiscard]] CoachBrief briefOf(const CommandLine &commandLine, const QString &example = {});

/// A word of the brief's length, or a Failure.
[[nodiscard]] Word wordOf(const QString &text, const CoachBrief &brief);

void refuseOperands(const CommandLine &commandLine);

} // namespace wordle::cli
