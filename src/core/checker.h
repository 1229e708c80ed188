#pragma once

#include "core/word.h"

#include <cstdint>
#include <optional>

namespace wordle {

/// Ordered from worst to best, so that a key can show the best mark that its letter has had.
enum class Mark : std::uint8_t { Absent, Misplaced, Exact };
using Feedback = QList<Mark>;

struct MarkedGuess {
    Word word;
    Feedback marks;

    bool operator==(const MarkedGuess &) const = default;
};

/// Exact letters claim their place first; the rest claim what is left, from left to right.
[[nodiscard]] Feedback check(const Word &secret, const Word &guess);

/// Reads marks as scripts write them: * exact, | misplaced, - absent.
[[nodiscard]] std::optional<Feedback> parseFeedback(const QString &text);

} // namespace wordle
