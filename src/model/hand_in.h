#pragma once

#include "homework/assignment.h"
#include "model/series.h"

namespace wordle {

/// The run that this game's run is a retry of, through any number of retries; or else its own.
Result<Rounds> firstRunOf(const GameRecord &record, const SeriesCache &series);

/// The first attempts at an assignment's words. The pupil's name and the time are still to be filled in.
[[nodiscard]] Submission submissionOf(const Rounds &firstRun, const Dictionary &words);

/// A name in the folder that holds nothing yet, or an earlier result of this very pupil.
[[nodiscard]] QString pathForResult(const Submission &submission, const QString &folder);

/// Text as a file's name on any system, without an ending.
[[nodiscard]] QString fileNameFor(QString text);

} // namespace wordle
