#pragma once

#include "storage/fault.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>

namespace wordle {

/// How long to wait for another connection's lock.
using Timeout = std::chrono::milliseconds;

/// An open SQLite file. Once a statement has failed the rest do nothing, so callers check fault() once, at the end.
/// Closing it rolls back whatever was not committed.
class Connection
{
public:
    enum class Access : std::uint8_t {
        Read,
        Write,
        Exclusive, ///< Keeps its locks until closed. This lets SQLite read a write-ahead log without shared memory.
        Immutable, ///< Takes no lock, makes no file and ignores any log.
    };
    using RowReader = std::function<void(const QSqlQuery &)>;

    Connection(const QString &path, Access access, Timeout timeout = {});
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    void run(const QString &sql, const QVariantList &values = {}, const RowReader &readRow = {});
    /// The first column of a query that has one row.
    QVariant value(const QString &sql, const QVariantList &values = {});

    [[nodiscard]] Fault fault() const { return m_fault; }
    /// Keeps an earlier fault, which is the cause.
    void fail(Fault fault);
    /// Lets statements run again if the file is open, and returns the fault that stopped them.
    Fault takeFault();

private:
    QSqlDatabase m_database;
    Fault m_fault = Fault::None;
};

} // namespace wordle
