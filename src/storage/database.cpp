#include "storage/database.h"

#include "storage/database_files.h"
#include "storage/schema.h"

#include <QDir>
#include <QSqlError>
#include <QThread>
#include <QUrl>

namespace wordle {
namespace {

Database::Status statusOf(const QSqlError &error)
{
    enum SqliteCode : std::uint8_t { Error = 1, Busy = 5, Locked = 6, Corrupt = 11, Protocol = 15, NotADatabase = 26 };
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    if (code == Busy || code == Locked || code == Protocol)
        return Database::Status::Busy;
    const QString text = error.databaseText();
    const bool wrongShape = text.contains("no such") || text.contains("no column") || text.contains("file format");
    if (code == Corrupt || code == NotADatabase || (code == Error && wrongShape))
        return Database::Status::Damaged;
    return Database::Status::Failed;
}

} // namespace

Database::Database(const QString &path) : m_path(path), m_nextAsidePath(freeAsidePath(path)) {}

Database::~Database()
{
    close();
}

Database::Status Database::read(const Job &job, QDeadlineTimer deadline)
{
    return persist([&] { tryRead(job); }, deadline);
}

Database::Status Database::write(const Job &job, QDeadlineTimer deadline)
{
    return persist([&] { tryWrite(job); }, deadline);
}

// We wait here and not in SQLite, which gives up at once on some locks and starts its clock anew at each statement.
Database::Status Database::persist(const Job &attempt, QDeadlineTimer deadline)
{
    for (bool replaced = false;;) {
        noticeMove();
        m_status = Status::Done;
        attempt();
        m_newer = m_status == Status::Newer || (m_newer && m_status != Status::Done);
        if (m_status == Status::Damaged || m_status == Status::Newer)
            close();
        if (m_status == Status::Damaged && !replaced && setAside(m_path, m_nextAsidePath))
            replaced = true;
        else if (m_status == Status::Busy && !deadline.hasExpired())
            QThread::msleep(1);
        else
            return m_status;
    }
}

/// Another window may have set the file aside. What we wrote through the old connection would go with it.
void Database::noticeMove()
{
    if (QFileInfo::exists(m_nextAsidePath)) {
        close();
        m_setAsidePath = std::exchange(m_nextAsidePath, freeAsidePath(m_path));
    } else if (!QFileInfo::exists(m_path)) {
        close();
    }
}

void Database::tryRead(const Job &job)
{
    if (!QFileInfo::exists(m_path))
        return;
    readAs(m_mode == Mode::Writing ? Mode::Writing : Mode::Reading, job);
    if (m_status != Status::Failed || hasLog(m_path))
        return;
    // Even a reader makes files beside the database. Where it cannot, it can still look without locking.
    m_status = Status::Done;
    readAs(Mode::Frozen, job);
    close();
    if (m_status == Status::Damaged) // Without a lock, a write in progress looks the same.
        m_status = Status::Failed;
}

void Database::readAs(Mode mode, const Job &job)
{
    open(mode);
    run("BEGIN");
    if (hasSchema())
        job();
    endTransaction();
}

void Database::tryWrite(const Job &job)
{
    if (m_mode != Mode::Writing)
        prepareToWrite();
    run("BEGIN IMMEDIATE");
    if (m_status == Status::Failed) // The file may be writable the next time that it is opened.
        close();
    if (!hasSchema()) {
        for (const char *statement : schemaStatements)
            run(statement);
        run("PRAGMA user_version = " + QString::number(schemaVersion));
    }
    job();
    endTransaction();
}

void Database::prepareToWrite()
{
    // A writer changes the file just by closing it, so a reader first makes sure that the file is ours.
    tryRead([] {});
    if (m_status != Status::Done && m_status != Status::Failed)
        return;
    m_status = Status::Done;
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    open(Mode::Writing);
    run("PRAGMA synchronous = NORMAL");
    if (number("PRAGMA page_count") == 0)
        run("PRAGMA auto_vacuum = FULL");
    run("PRAGMA journal_mode = WAL");
    if (m_status != Status::Done)
        close();
}

bool Database::hasSchema()
{
    const int version = number("PRAGMA user_version");
    if (version > schemaVersion)
        m_status = Status::Newer;
    else if (version < schemaVersion && number("SELECT count(*) FROM sqlite_master") > 0)
        m_status = Status::Damaged;
    return version == schemaVersion;
}

int Database::number(const QString &sql)
{
    int value = 0;
    run(sql, {}, [&](const QSqlQuery &row) { value = row.value(0).toInt(); });
    return value;
}

void Database::endTransaction()
{
    run("COMMIT");
    if (m_status != Status::Done && m_connection.isOpen())
        m_connection.rollback();
}

void Database::run(const QString &sql, const QVariantList &values, const RowReader &readRow)
{
    if (m_status != Status::Done)
        return;
    QSqlQuery query(m_connection);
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
        m_status = statusOf(query.lastError());
}

void Database::checkpoint()
{
    if (m_mode == Mode::Writing)
        run("PRAGMA wal_checkpoint(TRUNCATE)");
}

void Database::open(Mode mode)
{
    if (m_mode == mode)
        return;
    close();
    m_connection = QSqlDatabase::addDatabase("QSQLITE", "history" + QString::number(quintptr(this)));
    const QFileInfo file(m_path);
    QString name = file.absoluteFilePath();
    QString options = "QSQLITE_BUSY_TIMEOUT=0";
    if (mode != Mode::Writing)
        options += ";QSQLITE_OPEN_READONLY";
    if (mode == Mode::Frozen) {
        options += ";QSQLITE_OPEN_URI";
        name = QUrl::fromLocalFile(name).toString(QUrl::FullyEncoded) + "?immutable=1";
    }
    m_connection.setDatabaseName(name);
    m_connection.setConnectOptions(options);
    m_mode = mode;
    if (!m_connection.open()) {
        m_status = Status::Failed;
        close();
    }
}

void Database::close()
{
    if (std::exchange(m_mode, Mode::Closed) == Mode::Closed)
        return;
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
    m_unreadableRows.clear();
}

} // namespace wordle
