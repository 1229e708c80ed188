#pragma once

#include "core/progress.h"

#include <cstdint>

namespace wordle::coach {

/// An amount of computing. One unit is about one guess marked against one answer in a table.
/// Searches are limited by work, not by time, so that they give the same result on every run.
using Work = std::int64_t;

/// The work of marking one word. Longer words cost more: their marks take more bytes, and they share fewer pieces.
[[nodiscard]] constexpr std::size_t workPerMarking(int length)
{
    return 1 + std::size_t(length) * length * length / 200;
}

/// The work that a search has left. Cancelling uses it all up.
class Budget
{
public:
    Budget(Work work, const Progress &progress) : m_left(work), m_progress(&progress) {}

    /// Takes work from the budget. Returns false once the budget is overdrawn.
    bool spend(std::size_t work)
    {
        m_left -= Work(work);
        return !isSpent();
    }

    [[nodiscard]] bool isSpent() const { return m_left < 0 || m_progress->cancelled; }
    [[nodiscard]] const Progress &progress() const { return *m_progress; }

private:
    Work m_left;
    const Progress *m_progress;
};

} // namespace wordle::coach
