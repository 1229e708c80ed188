#pragma once

#include "storage/history.h"
#include "storage/transfer.h"
#include "support/suite.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

namespace wordle::test {

inline QDate day(int number)
{
    return QDate(2026, 3, 1).addDays(number);
}

inline Category englishDailies()
{
    return {true, "en"};
}

inline Category englishPractice()
{
    return {false, "en", {}, 5};
}

/// A game that is played later than any that was made before it.
inline GameRecord practice(const QString &id, const QStringList &guesses, const Puzzle &puzzle = {"crane", "en"})
{
    static qint64 time = 1'772'366'400'000;
    return {.id = id,
            .game = Game::replay(puzzle, guesses).value(),
            .meaning = "a wading bird",
            .begunOn = day(0),
            .lastPlayedOn = day(0),
            .playedAt = ++time};
}

inline GameRecord daily(QDate date, const QStringList &guesses, const QString &language = "en")
{
    GameRecord record = practice(dailyId(language, date), guesses, {"crane", language});
    record.mode = Mode::Daily;
    record.dailyDate = record.begunOn = record.lastPlayedOn = date;
    return record;
}

inline GameRecord givenUp(GameRecord record)
{
    record.game.giveUp();
    return record;
}

inline bool wasRescued(const History &history)
{
    const auto [reading, writing, rescue] = history.status();
    return rescue && reading == Fault::None && writing == Fault::None;
}

inline std::optional<ReviewScore> reviewOf(const History &history, const QString &id)
{
    return history.find(id).value().value_or(GameRecord()).review;
}

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

inline QString samplePath(const QString &name)
{
    return WORDLE_SOURCE_DIR "/tests/storage/samples/" + name;
}

inline QByteArray exportOf(const QList<GameRecord> &records)
{
    QByteArrayList games;
    for (const GameRecord &record : records)
        games += toJson(record);
    return joinExport({games});
}

/// A temporary data folder, and a file to export to.
struct Home {
    QTemporaryDir folder;
    QTemporaryDir noteFolder;
    DataFolder data{folder.path(), noteFolder.path()};
    QString history = folder.filePath("history.sqlite");
    QString file = folder.filePath("export.json");

    void fill(const QList<GameRecord> &records) const
    {
        History filled(data);
        for (const GameRecord &record : records)
            filled.save(record);
    }

    /// Adds that many won games, much faster than fill().
    void fillMany(int count) const
    {
        QList<GameRecord> records;
        for (int number = 0; number < count; ++number)
            records += practice("many-" + QString::number(number), {"cloud", "crane"});
        writeFile(file, exportOf(records));
        if (imported(file) != TransferResult(count) || !QFile::remove(file))
            qFatal("Cannot fill the history");
    }

    [[nodiscard]] QList<GameRecord> games() const { return History(data).latest(1'000'000).value(); }

    [[nodiscard]] TransferResult exported() const
    {
        Progress progress;
        return exportHistory(data, {}, file, progress);
    }

    [[nodiscard]] TransferResult imported(const QString &from) const
    {
        Progress progress;
        return importHistory(data, from, progress);
    }
};

/// Another program that has the database open.
class Outsider
{
public:
    explicit Outsider(const QString &path) : m_name("outsider" + QString::number(quintptr(this)))
    {
        QSqlDatabase::addDatabase("QSQLITE", m_name).setDatabaseName(path);
    }
    ~Outsider() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(Outsider)

    /// Returns the first value of the answer.
    QVariant run(const QString &sql)
    {
        QSqlQuery query(QSqlDatabase::database(m_name));
        if (!query.exec(sql))
            qFatal("Cannot run %s", qPrintable(sql));
        return query.next() ? query.value(0) : QVariant();
    }

private:
    QString m_name;
};

} // namespace wordle::test
