#pragma once

#include <QString>

#include <optional>

namespace wordle {

/// Why the history could not be read or written.
enum class Fault : std::uint8_t {
    None,
    Locked, ///< Another window or program is using it.
    DiskFull,
    ReadOnly,
    CannotOpen,
    DiskError, ///< The system refused a read or a write, as it does over a quota or when a network fails.
    NoDriver,
    Unexpected, ///< A sound database, but not with the tables that its version should have.
    Damaged,    ///< SQLite calls it corrupt, and it could not be set aside.
    Newer,
};

/// What became of a damaged history.
struct Rescue {
    QString asidePath;
    int kept = 0;
    std::optional<int> lost; ///< Nothing if the damage left no way to count them.
};

} // namespace wordle
