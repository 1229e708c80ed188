#pragma once

#include "model/options.h"
#include "model/series.h"
#include "model/word_source.h"

// A run deals each word of a list once, whatever its length. It belongs to those words, and not to their file.
namespace wordle {

/// Whether the game is the last of its run, and is over.
[[nodiscard]] bool finishesRun(const GameRecord &record);
/// The secrets that were not found, in the order of play.
[[nodiscard]] QStringList missedIn(const Rounds &run);
/// Whether the run was begun with these words.
[[nodiscard]] bool isRunOf(const Rounds &run, const OwnList &list);

/// Stores a copy of the words, unless they are too many, so that their run can do without the file.
void keepWordsOfRun(History &history, const OwnList &list);

/// The first word that the run has not yet dealt, or nullopt if there is none. A series without an id begins a run.
/// For a retry, `retried` is the run whose missed words it deals.
[[nodiscard]] std::optional<GameRecord> dealNextOfRun(Series series, const Rounds &run, const Rounds &retried,
                                                      const WordSource &words, PlayOptions options);

} // namespace wordle
