#pragma once

#include <QDeadlineTimer>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace wordle {

/// The history's SQLite file: opening it, waiting for other windows, and setting it aside when it is damaged.
/// Nothing is made or changed on disk before the first write.
class Database
{
public:
    enum class Status : std::uint8_t { Done, Busy, Failed, Damaged, Newer };
    /// It may be run several times, so it must start afresh each time.
    using Job = std::function<void()>;
    using RowReader = std::function<void(const QSqlQuery &)>;

    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs the job on one unchanging view. If there is no history yet, the job is not run.
    Status read(const Job &job, QDeadlineTimer deadline);
    /// Runs the job as one transaction.
    Status write(const Job &job, QDeadlineTimer deadline);
    /// For jobs. Once a statement has failed, the rest do nothing, and read() or write() tells why.
    void run(const QString &sql, const QVariantList &values = {}, const RowReader &readRow = {});
    /// After a large write: empties the log, which every launch would otherwise have to read.
    void checkpoint();

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] QString setAsidePath() const { return m_setAsidePath; }
    [[nodiscard]] bool isNewer() const { return m_newer; }

    /// The numbers of the rows in which no game could be read, since the file was opened.
    QList<qint64> &unreadableRows() { return m_unreadableRows; }

private:
    enum class Mode : std::uint8_t { Closed, Reading, Writing, Frozen };

    Status persist(const Job &attempt, QDeadlineTimer deadline);
    void tryRead(const Job &job);
    void readAs(Mode mode, const Job &job);
    void tryWrite(const Job &job);
    void prepareToWrite();
    bool hasSchema();
    int number(const QString &sql);
    void endTransaction();
    void open(Mode mode);
    void close();
    void noticeMove();

    QString m_path;
    QString m_nextAsidePath;
    QString m_setAsidePath;
    QSqlDatabase m_connection;
    Mode m_mode = Mode::Closed;
    Status m_status = Status::Done;
    bool m_newer = false;
    QList<qint64> m_unreadableRows;
};

} // namespace wordle
