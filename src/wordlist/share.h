#pragma once

#include <QtGlobal>

namespace wordle {

/// A fraction by which a list is judged. Unlike 0.9 * total, it is exact where a count lies right on the limit.
struct Share {
    int numerator;
    int denominator;

    [[nodiscard]] constexpr double of(qsizetype total) const { return double(total) * numerator / denominator; }
};

/// `count > majority.of(total)` means more than half.
constexpr Share majority{1, 2};

} // namespace wordle
