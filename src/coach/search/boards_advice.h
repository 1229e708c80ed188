#pragma once

#include "coach/search/game_state.h"

// Chooses a guess for several boards, given the possible words of each unsolved one.
namespace wordle::coach {

/// Whether the search for one board should choose the guess: for the last board, and for a long list's opener.
[[nodiscard]] bool playsAsOneBoard(std::span<const Selection> boards, bool isOpener);

/// The terms for one of `unsolved` boards: no rule, and a try kept back for each of the others.
[[nodiscard]] CoachBrief briefForOneOf(CoachBrief brief, std::size_t unsolved);

/// How many words are searched. The limits keep time and memory from growing with the list.
[[nodiscard]] SampleLimits boardsSampleLimits(std::span<const Selection> boards);

/// An everyday word, if any would help; nothing if no word that may be suggested would.
[[nodiscard]] std::optional<WordId> bestOnBoards(const GameState &state, const Progress &progress);

/// How many more tries the game takes after `guess` than after `better`, on average. It is never below 0.
[[nodiscard]] double extraTriesOnBoards(const GameState &state, WordId guess, WordId better);

} // namespace wordle::coach
