#pragma once

#include "core/game.h"

#include <variant>

namespace wordle {

/// A code is looked for in this many characters at the start of a message.
constexpr int maxCodeMessage = 100'000;

enum class CodeProblem : std::uint8_t { NoCode, Damaged, NewerVersion };

/// The layout is in docs/stored-data.md.
[[nodiscard]] QString toCode(const Puzzle &puzzle);

/// Finds a code anywhere in a message, in any case, whatever spaces or hyphens break it up.
[[nodiscard]] std::variant<Puzzle, CodeProblem> findCode(const QString &message);

} // namespace wordle
