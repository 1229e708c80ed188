#include "storage/database.h"

#include "storage/game_table.h"
#include "storage/salvage.h"
#include "storage/schema.h"

#include <QDir>
#include <QLockFile>

#include <filesystem>

#include <utility>

namespace wordle {
namespace {

using Access = Connection::Access;

constexpr Timeout rescueTimeout(3000);

/// Whether opening the file in another way might work.
bool isAboutAccess(Fault fault)
{
    return fault == Fault::ReadOnly || fault == Fault::CannotOpen || fault == Fault::DiskError ||
           fault == Fault::DiskFull;
}

/// Whether changes wait beside the database, without which it is not complete.
bool hasLog(const QString &database)
{
    return QFileInfo(database + "-wal").size() > 0 || QFileInfo(database + "-journal").size() > 0;
}

/// Whether a write-ahead log lies beside a database that is empty or gone. Opening that would delete the log.
bool hasOrphanedLog(const QString &database)
{
    return QFileInfo(database + "-wal").size() > 0 && QFileInfo(database).size() == 0;
}

} // namespace

Database::Database(const DataFolder &folder)
    : m_folder(folder), m_path(folder.history()), m_nextAsidePath(folder.nextDamagedCopy())
{
}

Fault Database::prepare(Timeout timeout)
{
    int version = schemaVersion;
    const Fault fault = read([&](Connection &connection) { version = readSchemaVersion(connection); }, timeout);
    if (version < schemaVersion || anyPartExists(m_folder.rescueSource()))
        write([](Connection &) {}, timeout); // If this fails, the file is still read as it is.
    return fault;
}

Fault Database::read(const Transaction &transaction, Timeout timeout)
{
    return withRescue([&] { return tryRead(transaction, timeout); });
}

Fault Database::write(const Transaction &transaction, Timeout timeout)
{
    if (anyPartExists(m_folder.rescueSource()))
        rescueGames(false);
    return withRescue([&] { return tryWrite(transaction, timeout, IfMissing::Fail); });
}

Fault Database::startAfresh(Timeout timeout)
{
    return tryWrite([](Connection &) {}, timeout, IfMissing::Create);
}

void Database::forgetRescue()
{
    m_rescue.reset();
    m_nextAsidePath = m_folder.nextDamagedCopy();
}

Fault Database::withRescue(const std::function<Fault()> &attempt)
{
    noticeRescue();
    Fault fault = attempt();
    if (fault == Fault::Damaged)
        fault = rescueGames(true) == Fault::None ? attempt() : Fault::Damaged;
    return fault;
}

/// What it means that the file is absent or empty. Only for a new player is that no fault.
Fault Database::faultOfNoHistory() const
{
    if (anyPartExists(m_folder.rescueSource()))
        return Fault::Damaged;
    return m_folder.hadHistory() ? Fault::Missing : Fault::None;
}

Fault Database::tryRead(const Transaction &transaction, Timeout timeout)
{
    if (hasOrphanedLog(m_path))
        return Fault::Damaged;
    // Unlike QFileInfo, this tells a file that is not there from a folder that may not be entered.
    std::error_code error;
    const auto type = std::filesystem::status(m_path.toStdU16String(), error).type();
    if (type != std::filesystem::file_type::regular)
        return type == std::filesystem::file_type::not_found ? faultOfNoHistory() : Fault::CannotOpen;

    // A reader cannot undo the half of a write that a kill left, so a writer is tried next. The last two modes are for
    // the first release's write-ahead log, on a network folder and in a read-only one.
    Fault fault = Fault::None;
    for (const Access access : {Access::Read, Access::Write, Access::Exclusive, Access::Immutable}) {
        if (access == Access::Immutable && hasLog(m_path))
            break;
        Connection connection(m_path, access, timeout);
        connection.run("BEGIN");
        const int version = readSchemaVersion(connection);
        fault = connection.fault();
        if (isAboutAccess(fault))
            continue;
        if (version > 0) {
            m_folder.noteHistory();
            presentAsCurrent(connection, version);
            transaction(connection);
        } else if (fault == Fault::None) {
            return faultOfNoHistory();
        }
        // Without a lock, another window's write in progress looks like damage.
        return access == Access::Immutable && connection.fault() == Fault::Damaged ? Fault::CannotOpen
                                                                                   : connection.fault();
    }
    return fault;
}

Fault Database::tryWrite(const Transaction &transaction, Timeout timeout, IfMissing ifMissing)
{
    // Usually the file is as the last write left it, and is then opened only once.
    const bool isAsUsual = std::exchange(m_lastWriteWorked, false) && QFileInfo(m_path).size() > 0 && !hasLog(m_path);
    const bool mayCreate = ifMissing == IfMissing::Create && QFileInfo(m_path).size() == 0 && !hasOrphanedLog(m_path);
    if (const Fault fault = isAsUsual || mayCreate ? Fault::None : leaveWriteAheadLog(timeout); fault != Fault::None)
        return fault;
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    Connection connection(m_path, Access::Write, timeout);
    if (QFileInfo(m_path).size() == 0)
        connection.run("PRAGMA auto_vacuum = FULL");
    connection.run("PRAGMA secure_delete = ON");  // Or a rescue could bring back games that were cleared.
    connection.run("PRAGMA cache_spill = OFF");   // Others can then read until the commit.
    connection.run("PRAGMA synchronous = EXTRA"); // Or a power cut just after the commit could undo it.
    connection.run("PRAGMA fullfsync = ON");      // On macOS a plain sync leaves the data in the drive's cache.
    connection.run("BEGIN IMMEDIATE");
    const int version = readSchemaVersion(connection);
    if (version > 0 && version < schemaVersion)
        connection.fail(keepCopy(version, timeout));
    migrate(connection, version);
    transaction(connection);
    connection.run("COMMIT");
    m_lastWriteWorked = connection.fault() == Fault::None;
    if (m_lastWriteWorked)
        m_folder.noteHistory();
    return connection.fault();
}

/// Fails as a read would. Version 1.0 kept a write-ahead log, which needs shared memory and so fails on a network
/// folder. Leaving that mode moves the log's games into the file. It waits until no window of that release has it open.
Fault Database::leaveWriteAheadLog(Timeout timeout)
{
    bool logged = false;
    const auto look = [&](Connection &connection) { logged = connection.value("PRAGMA main.journal_mode") == "wal"; };
    Fault fault = tryRead(look, timeout);
    if (fault != Fault::None || !logged)
        return fault;
    for (const Access access : {Access::Write, Access::Exclusive}) {
        Connection connection(m_path, access, timeout);
        connection.run("PRAGMA journal_mode = DELETE");
        fault = connection.fault();
        if (!isAboutAccess(fault))
            break;
    }
    if (fault == Fault::None)
        QFile::remove(m_path + "-shm"); // SQLite leaves it behind if it never mapped it.
    return fault;
}

/// The caller holds the write lock. The copy gets its name only once it is whole.
Fault Database::keepCopy(int version, Timeout timeout) const
{
    const QString copy = m_folder.upgradeCopy(version);
    const QString partial = copy + ".part";
    const auto removePartial = [&] {
        QFile::remove(partial + "-journal");
        QFile::remove(partial);
    };
    removePartial();
    Connection reader(m_path, Access::Read, timeout);
    reader.run("VACUUM INTO ?", {partial});
    if (reader.fault() == Fault::None) {
        QFile::remove(copy);
        if (!QFile::rename(partial, copy))
            reader.fail(Fault::CannotOpen);
    }
    removePartial();
    return reader.fault();
}

/// The damaged file waits as rescueSource() until its games are in the new history, and only then gets its lasting
/// name. So a rescue that a kill or a full disk interrupts is found, and done again.
Fault Database::rescueGames(bool damaged)
{
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(damaged ? int(rescueTimeout.count()) : 0))
        return Fault::Locked;
    if (noticeRescue()) // Another window was first.
        return Fault::None;
    const QString waiting = m_folder.rescueSource();
    if (damaged && !QFileInfo::exists(waiting) && !moveDatabase(m_path, waiting))
        return Fault::Damaged;
    if (!anyPartExists(waiting))
        return Fault::None;
    const Salvage found = salvage(waiting);
    const auto store = [&](Connection &connection) {
        qint64 notBefore = 0;
        GameTable(connection).import(found.records, notBefore);
        connection.run("INSERT INTO rescues VALUES (?, ?)", {found.kept, found.lost ? *found.lost : QVariant()});
    };
    const Fault fault = tryWrite(store, rescueTimeout, IfMissing::Create);
    if (fault == Fault::None && moveDatabase(waiting, m_nextAsidePath))
        noticeRescue();
    return fault;
}

bool Database::noticeRescue()
{
    if (!anyPartExists(m_nextAsidePath))
        return false;
    m_rescue = Rescue{std::exchange(m_nextAsidePath, m_folder.nextDamagedCopy())};
    const auto readCounts = [&](Connection &connection) {
        connection.run("SELECT kept, lost FROM rescues ORDER BY rowid DESC LIMIT 1", {}, [&](const QSqlQuery &row) {
            m_rescue->kept = row.value(0).toInt();
            m_rescue->lost = row.isNull(1) ? std::nullopt : std::optional(row.value(1).toInt());
        });
    };
    tryRead(readCounts, rescueTimeout);
    return true;
}

} // namespace wordle
