#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace wordle {

/// Why the history could not be read or written.
enum class Fault : std::uint8_t {
    None,
    Locked, ///< Another window or program is using it.
    DiskFull,
    ReadOnly,
    CannotOpen,
    DiskError, ///< The system refused a read or a write, as it does over a quota or when a network fails.
    Missing,   ///< There was a history, and its file is gone or empty.
    NoDriver,
    Unexpected, ///< A sound database, but not with the tables that its version should have.
    Damaged,    ///< SQLite calls it corrupt, and it could not be set aside.
    Newer,
};

/// The answer to a query of the history, or the reason why there is none. It converts to neither bool nor a
/// default value, so that "cannot be read" is never taken for "nothing there".
template <typename Value>
class [[nodiscard]] Result
{
public:
    Result(Value value) : m_state(std::move(value)) {}
    Result(Fault fault) : m_state(fault) {}

    [[nodiscard]] bool failed() const { return std::holds_alternative<Fault>(m_state); }
    [[nodiscard]] Fault fault() const { return failed() ? std::get<Fault>(m_state) : Fault::None; }
    /// Throws if there is none.
    [[nodiscard]] const Value &value() const & { return std::get<Value>(m_state); }
    [[nodiscard]] Value value() && { return std::get<Value>(std::move(m_state)); }

private:
    std::variant<Value, Fault> m_state;
};

/// What became of a damaged history.
struct Rescue {
    QString asidePath;
    int kept = 0;
    std::optional<int> lost; ///< Nothing if the damage left no way to count them.

    bool operator==(const Rescue &) const = default;
};

} // namespace wordle
