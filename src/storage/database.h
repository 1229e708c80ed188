#pragma once

#include "storage/connection.h"
#include "storage/data_folder.h"

namespace wordle {

/// The history's SQLite file: its transactions, its upgrade, and its rescue when it is damaged.
/// The file is open only during a transaction, so a folder that was unwritable, disconnected or changed by another
/// window is simply found as it now is. No file is made before the first write.
class Database
{
public:
    /// It is run again after a rescue, so it must start afresh each time.
    using Transaction = std::function<void(Connection &)>;

    explicit Database(const DataFolder &folder);

    /// Upgrades an older file, and finishes a rescue that was interrupted. Any write does so too.
    Fault prepare(Timeout timeout);
    /// If there has never been a history, the transaction is not run.
    Fault read(const Transaction &transaction, Timeout timeout);
    Fault write(const Transaction &transaction, Timeout timeout);
    /// Makes an empty history where one has gone missing. If that one is back, it stays as it is.
    Fault startAfresh(Timeout timeout);

    [[nodiscard]] const DataFolder &folder() const { return m_folder; }
    /// The latest rescue, by any window, since this object was made.
    [[nodiscard]] const std::optional<Rescue> &rescue() const { return m_rescue; }
    /// Call it when the damaged copies have been deleted.
    void forgetRescue();

private:
    enum class IfMissing : std::uint8_t { Fail, Create };

    Fault withRescue(const std::function<Fault()> &attempt);
    Fault tryRead(const Transaction &transaction, Timeout timeout);
    Fault tryWrite(const Transaction &transaction, Timeout timeout, IfMissing ifMissing);
    [[nodiscard]] Fault faultOfNoHistory() const;
    Fault leaveWriteAheadLog(Timeout timeout);
    [[nodiscard]] Fault keepCopy(int version, Timeout timeout) const;
    Fault rescueGames(bool damaged);
    bool noticeRescue();

    DataFolder m_folder;
    QString m_path;
    QString m_nextAsidePath;
    std::optional<Rescue> m_rescue;
    bool m_lastWriteWorked = false;
};

} // namespace wordle
