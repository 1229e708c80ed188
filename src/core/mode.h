#pragma once

#include <QList>

namespace wordle {

/// The ways to play. Whatever differs between them is in the table in mode.cpp, so nothing else tests for one.
enum class Mode : std::uint8_t {
    Daily, ///< Today's puzzle, or one from the archive.
    Practice,
    Run,       ///< One word of a run through a list.
    Match,     ///< One round of a match.
    TwoPlayer, ///< A two-player game outside any match, as version 1.0 stored them.
    Code,
    Solver,     ///< A game played elsewhere, copied onto our board for hints.
    Drill,      ///< A position from a review, played again with another of the words that were left.
    Assignment, ///< One word of a run that a teacher has set.
    Lesson,     ///< One word of a run through the words that are due to be learnt.
};

/// The statistics that a game is counted in.
enum class Tally : std::uint8_t { None, Dailies, Practice };

/// What is offered when a game is over.
enum class Next : std::uint8_t { Practice, TodaysPuzzle, NextWord, Summary, NextRound, Solver };

struct ModeTerms {
    const char *kind; ///< Its name in stored data. Two modes share one only if just one of them is `inSeries`.

    // For players, translated in the context "Mode". GameText fills in the {fields}.
    const char *title;
    const char *subtitle;
    const char *group; ///< Its label in History's filter.

    const char *intro = ""; ///< Shown until the player's first move.

    Tally countsFor = Tally::None;
    Next next = Next::Practice;
    /// What a game becomes when two windows have played it differently, and the other one was saved first.
    Mode duplicate = Mode::Practice;
    bool inSeries = false;     ///< Its games belong together, and each is stored before its first move.
    bool playedOnce = false;   ///< Help and giving up must be confirmed, and a shared result has no puzzle code.
    bool takesOptions = false; ///< Until its first move, a game follows the settings for tries and checking.
    /// It deals the words of a list one by one. So the list is too small to guess from, and looking at it counts as
    /// help.
    bool isRun = false;
    /// It asks for a word from its meaning, so the coach's search has no part in it, and a hint tells one letter.
    bool testsRecall = false;
    bool isAssigned = false;  ///< A teacher made its rules, and its words are shown nowhere before their turn.
    bool isScheduled = false; ///< Its words come from the learner's schedule.
    bool takesTurns = false;  ///< Two players swap roles after each game.
    /// We do not know its secret. The player gives the colours, and can correct them and take guesses back.
    bool takesColours = false;
    bool countsForSkill = true;

    /// Whether the settings steer its run: a new seed starts it again, and new tries are taken as it goes on.
    [[nodiscard]] bool isPlayersRun() const { return isRun && takesOptions; }
};

[[nodiscard]] const QList<Mode> &allModes();
[[nodiscard]] ModeTerms termsOf(Mode mode);

} // namespace wordle
