#include "storage/connection.h"

#include <QSqlError>
#include <QUrl>

#include <utility>

namespace wordle {
namespace {

/// The numbers are SQLite's primary result codes.
Fault faultOf(const QSqlError &error)
{
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case 5:  // BUSY
    case 6:  // LOCKED
    case 15: // PROTOCOL
        return Fault::Locked;
    case 3: // PERM
    case 8: // READONLY
        return Fault::ReadOnly;
    case 10: // IOERR
        return Fault::DiskError;
    case 11: // CORRUPT
    case 26: // NOTADB
        return Fault::Damaged;
    case 13: // FULL
        return Fault::DiskFull;
    case 14: // CANTOPEN
        return Fault::CannotOpen;
    default:
        return Fault::Unexpected;
    }
}

} // namespace

Connection::Connection(const QString &path, Access access, Timeout timeout)
    : m_database(QSqlDatabase::addDatabase("QSQLITE", "history" + QString::number(quintptr(this))))
{
    QString options = "QSQLITE_BUSY_TIMEOUT=" + QString::number(timeout.count());
    m_database.setDatabaseName(path);
    if (access == Access::Read || access == Access::Immutable)
        options += ";QSQLITE_OPEN_READONLY";
    if (access == Access::Immutable) {
        options += ";QSQLITE_OPEN_URI";
        // With the slashes of a network path encoded, SQLite does not take the server for the URI's host.
        const QString local = QUrl::fromLocalFile(path).host().isEmpty() ? QUrl::fromLocalFile(path).path() : path;
        m_database.setDatabaseName("file:" + QUrl::toPercentEncoding(local) + "?immutable=1");
    }
    m_database.setConnectOptions(options);
    if (!m_database.open())
        m_fault = m_database.isValid() ? Fault::CannotOpen : Fault::NoDriver;
    if (access == Access::Exclusive)
        run("PRAGMA locking_mode = EXCLUSIVE");
    run("PRAGMA temp_store = MEMORY"); // Reading must work on a full disk.
}

Connection::~Connection()
{
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

void Connection::run(const QString &sql, const QVariantList &values, const RowReader &readRow)
{
    if (m_fault != Fault::None)
        return;
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant &value : values) // Qt would store a null string as NULL, which equals nothing.
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? QVariant("")
                                                                                                 : value);
        if (query.exec())
            while (readRow && query.next())
                readRow(query);
    }
    if (query.lastError().isValid())
        fail(faultOf(query.lastError()));
}

QVariant Connection::value(const QString &sql, const QVariantList &values)
{
    QVariant answer;
    run(sql, values, [&](const QSqlQuery &row) { answer = row.value(0); });
    return answer;
}

void Connection::fail(Fault fault)
{
    if (m_fault == Fault::None)
        m_fault = fault;
}

Fault Connection::takeFault()
{
    return m_database.isOpen() ? std::exchange(m_fault, Fault::None) : m_fault;
}

} // namespace wordle
