#pragma once

#include "storage/export_format.h"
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

/// A game whose secret is "crane", played later than any that was made before it.
inline GameRecord practice(const QString &id, const QStringList &guesses)
{
    static qint64 time = 1'772'366'400'000;
    return {.id = id,
            .puzzle = {"crane", "en"},
            .meaning = "a wading bird",
            .guesses = guesses,
            .begunOn = day(0),
            .lastPlayedOn = day(0),
            .playedAt = ++time};
}

inline GameRecord daily(QDate date, const QStringList &guesses, const QString &language = "en")
{
    GameRecord record = practice(dailyId(language, date), guesses);
    record.kind = GameKind::Daily;
    record.puzzle.language = language;
    record.dailyDate = record.begunOn = record.lastPlayedOn = date;
    return record;
}

inline GameRecord givenUp(GameRecord record)
{
    record.gaveUp = true;
    return record;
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
        games += StoredGame::from(record).value().toJson();
    return exportOpening() + games.join(',') + exportClosing();
}

/// A folder that goes away, and a history's place in it.
struct Home {
    QTemporaryDir folder;
    QString history = folder.filePath("history.sqlite");
    QString file = folder.filePath("export.json");

    void fill(const QList<GameRecord> &records) const
    {
        History filled(history);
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

    [[nodiscard]] QList<GameRecord> games() const { return History(history).latest(1'000'000); }

    [[nodiscard]] TransferResult exported() const
    {
        Progress progress;
        return exportHistory(history, file, progress);
    }

    [[nodiscard]] TransferResult imported(const QString &from) const
    {
        Progress progress;
        return importHistory(history, from, progress);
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
