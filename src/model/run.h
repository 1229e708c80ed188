#pragma once

#include "model/options.h"
#include "model/schedule.h"
#include "model/series.h"
#include "model/word_source.h"

// A run deals the words of a list one by one, whatever their length. It belongs to those words, and not to their
// file. An assignment is a run with a teacher's rules, and a lesson one of the words that are due.
namespace wordle {

/// Whether the game is the last of its run, and is over.
[[nodiscard]] bool finishesRun(const GameRecord &record);
/// The secrets that were not found, in the order of play.
[[nodiscard]] QStringList missedIn(const Rounds &run);
/// The series that begins a retry of this one.
[[nodiscard]] inline Series retryOf(const Series &series)
{
    return {.shuffle = series.shuffle, .retryOf = series.id, .title = series.title, .allowsHints = series.allowsHints};
}

/// Whether the run was begun with these words.
[[nodiscard]] bool isRunOf(const Rounds &run, const OwnList &list);

/// Stores a copy of the words, unless they are too many, so that their run can do without the file.
void keepWordsOfRun(History &history, const OwnList &list);

/// The first word that the run has not yet dealt, or nullopt if there is none. A series without an id begins a run.
/// For a retry, `retried` is the run whose missed words it deals, unless its size is that of the whole list.
[[nodiscard]] std::optional<GameRecord> dealNextOfRun(Mode mode, Series series, const Rounds &run,
                                                      const Rounds &retried, const WordSource &words,
                                                      const PlayOptions &options);

/// The next word of the schedule until the lesson has had as many as were planned, and then each miss once more.
[[nodiscard]] std::optional<GameRecord> dealNextOfLesson(Series series, const Rounds &lesson, const Schedule &schedule,
                                                         const WordSource &words);

} // namespace wordle
