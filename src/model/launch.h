#pragma once

#include "model/session.h"

namespace wordle {

/// What the command line asks for.
struct LaunchRequest {
    QString file;
    QString language;
    std::optional<int> length;
    std::optional<int> attempts;
    std::optional<int> seed;
    std::optional<Rule> rule;
    bool daily = false;
    std::optional<PuzzleCode> code;
    QString guesses; ///< A file of further guesses for `file`.
    bool run = false;
    std::optional<int> boards;
    bool learn = false;
    QStringList homework; ///< An assignment, or results.

    bool operator==(const LaunchRequest &) const = default;
};

/// Puts the first game on the board: the one that was asked for, or else the one that the player would expect.
void launch(Session &session, const LaunchRequest &request);

} // namespace wordle
