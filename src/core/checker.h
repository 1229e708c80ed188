#pragma once

#include "core/word.h"

#include <cstdint>
#include <optional>

namespace wordle {

/// Ordered by how much a mark says for its letter.
enum class Mark : std::uint8_t { Absent, Misplaced, Exact };
using Feedback = QList<Mark>;

struct MarkedGuess {
    Word word;
    Feedback marks;

    bool operator==(const MarkedGuess &) const = default;
};

/// Exact letters claim their place first; the rest claim what is left, from left to right.
[[nodiscard]] Feedback check(const Word &secret, const Word &guess);

/// Marks as scripts write them: * exact, | misplaced, - absent.
[[nodiscard]] QString toText(const Feedback &marks);
[[nodiscard]] std::optional<Feedback> parseFeedback(const QString &text);

} // namespace wordle
