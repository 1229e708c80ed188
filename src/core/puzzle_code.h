#pragma once

#include "core/game.h"

#include <variant>

namespace wordle {

/// A code is looked for in this many characters at the start of a message.
constexpr int maxCodeMessage = 100'000;

enum class CodeProblem : std::uint8_t {
    NoCode,
    Damaged,
    NewerVersion,
    SeveralCodes, ///< The message has codes that differ, so it is unclear which to play.
};

constexpr int maxClue = 70;

/// What a sender may add to a puzzle. A code has room for about 240 bytes of it for each board, and the rest is cut.
struct CodeNotes {
    QString clue;
    QString meaning; ///< A line for each board.

    bool operator==(const CodeNotes &) const = default;
};

/// What a code holds.
struct PuzzleCode {
    Puzzle puzzle;
    CodeNotes notes;

    bool operator==(const PuzzleCode &) const = default;
};

/// It is of the earliest version that can hold it, so that older releases play it if they can.
/// The layout is in docs/stored-data.md.
[[nodiscard]] QString toCode(const Puzzle &puzzle, const CodeNotes &notes = {});

/// Finds a code anywhere in a message, in any case, whatever spaces or hyphens break it up.
[[nodiscard]] std::variant<PuzzleCode, CodeProblem> findCode(const QString &message);

} // namespace wordle
