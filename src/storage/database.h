#pragma once

#include "storage/connection.h"

namespace wordle {

/// The history's SQLite file: its transactions, its upgrade, and its rescue when it is damaged.
/// The file is open only during a transaction, so a folder that was unwritable, disconnected or changed by another
/// window is simply found as it now is. No file is made before the first write.
class Database
{
public:
    /// It is run again after a rescue, so it must start afresh each time.
    using Transaction = std::function<void(Connection &)>;

    explicit Database(const QString &path);

    /// Upgrades an older file, and finishes a rescue that was interrupted. Any write does so too.
    Fault prepare(Patience patience);
    /// If there is no history yet, the transaction is not run.
    Fault read(const Transaction &transaction, Patience patience);
    Fault write(const Transaction &transaction, Patience patience);

    [[nodiscard]] QString path() const { return m_path; }
    /// The latest rescue, by any window, since this object was made.
    [[nodiscard]] const std::optional<Rescue> &rescue() const { return m_rescue; }

private:
    Fault rescuing(const std::function<Fault()> &attempt);
    Fault tryRead(const Transaction &transaction, Patience patience);
    Fault tryWrite(const Transaction &transaction, Patience patience);
    Fault leaveWriteAheadLog(Patience patience);
    [[nodiscard]] Fault keepCopy(int version, Patience patience) const;
    Fault rescueGames(bool damaged);
    bool noticeRescue();

    QString m_path;
    QString m_nextAsidePath;
    std::optional<Rescue> m_rescue;
};

} // namespace wordle
