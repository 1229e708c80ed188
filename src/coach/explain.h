#pragma once

#include "coach/search/game_state.h"

// The facts with which hints and reviews explain a guess. None of them needs a search.
namespace wordle::coach {

/// The most words that a hint or review lists.
constexpr qsizetype maxListed = 1000;

/// How a guess splits the possible words.
struct Groups {
    std::vector<int> sizes; ///< How many words get each marking, in no order.
    bool couldWin = false;
};

/// Splits all the words, so the counts are exact even where the search took only a sample.
[[nodiscard]] Groups groupsOf(const Selection &words, const Letters &guess);

[[nodiscard]] TestedLetters testedLetters(const GameState &state, const Word &guess, const Letters &letters);

/// The first `maxListed` of the words, less those that are never hinted.
[[nodiscard]] QStringList spellingsOf(const Selection &words, const CoachBrief &brief);

} // namespace wordle::coach
