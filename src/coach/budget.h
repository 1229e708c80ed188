#pragma once

#include "core/progress.h"

#include <cstdint>

namespace wordle::coach {

/// Work is counted in steps of about one marking in a table, and never in time, so that results repeat.
using Work = std::int64_t;

/// Longer words have wider marks, and share fewer of their pieces.
[[nodiscard]] constexpr std::size_t workPerMarking(int length)
{
    return 1 + std::size_t(length) * length * length / 200;
}

/// How much more a search may do.
class Budget
{
public:
    Budget(Work work, const Progress &progress) : m_left(work), m_progress(&progress) {}

    /// False if that much work cannot be done, and from then on.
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
