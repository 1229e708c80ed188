#include "storage/transfer.h"

#include "storage/database_files.h"
#include "storage/export_format.h"
#include "storage/game_table.h"
#include "storage/merge.h"

#include <QFileInfo>
#include <QSaveFile>

namespace wordle {
namespace {

constexpr int transferPatience = 10'000;
constexpr int importBatchSize = 200;

/// Waits for other windows in short turns, so as to notice a cancel.
Database::Status patiently(const std::function<Database::Status(QDeadlineTimer)> &attempt, const Progress &progress)
{
    const QDeadlineTimer deadline(transferPatience);
    auto status = Database::Status::Busy;
    while (status == Database::Status::Busy && !progress.cancelled && !deadline.hasExpired())
        status = attempt(QDeadlineTimer(50));
    return status;
}

std::variant<QByteArray, TransferProblem> readImport(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return TransferProblem::CannotRead;
    const qint64 size = file.size();
    if (size > maxImportBytes)
        return TransferProblem::TooLarge;
    QByteArray bytes = file.read(size);
    if (file.error() != QFile::NoError)
        return TransferProblem::CannotRead;
    return bytes;
}

int mergeBatch(Database &database, const QList<StoredGame> &batch)
{
    GameTable table(database);
    int changed = 0;
    for (const StoredGame &game : batch) {
        if (const auto stored = table.find(game.record.id); !stored || supersedes(game, *stored)) {
            table.put(game);
            ++changed;
        }
    }
    return changed;
}

// Each batch is parsed with the lock free, which is when other windows get their turn.
TransferResult mergeGames(const QString &historyPath, const QList<QByteArrayView> &games, Progress &progress)
{
    Database database(historyPath);
    int changed = 0;
    for (qsizetype start = 0; start < games.size(); start += importBatchSize) {
        QList<StoredGame> batch;
        for (const QByteArrayView json : games.mid(start, importBatchSize))
            batch += StoredGame::fromJson(json.toByteArray()).value();
        int changedNow = 0;
        const auto merge = [&] { changedNow = mergeBatch(database, batch); };
        const auto status = patiently([&](QDeadlineTimer turn) { return database.write(merge, turn); }, progress);
        if (progress.cancelled)
            return TransferProblem::Cancelled;
        if (status != Database::Status::Done)
            return TransferProblem::CannotWrite;
        changed += changedNow;
        progress.percent = int(25 + 75 * (start + batch.size()) / games.size());
    }
    database.checkpoint();
    return changed;
}

int writeGames(Database &database, QSaveFile &output, Progress &progress)
{
    GameTable table(database);
    const qint64 total = table.count();
    int written = 0;
    table.forEach([&](const StoredGame &game) {
        output.write((written == 0 ? "\n" : ",\n") + game.toJson());
        ++written;
        progress.percent = int(100 * qint64(written) / std::max<qint64>(total, written));
        return !progress.cancelled;
    });
    return written;
}

} // namespace

TransferResult exportHistory(const QString &historyPath, const QString &file, Progress &progress)
{
    QSaveFile output(file);
    if (isPartOf(historyPath, file) || !output.open(QIODevice::WriteOnly))
        return TransferProblem::CannotWrite;
    output.write(exportOpening());
    Database database(historyPath);
    int written = 0;
    bool restarted = false;
    const auto job = [&] {
        restarted |= written > 0;
        written = writeGames(database, output, progress);
    };
    const auto status = patiently([&](QDeadlineTimer turn) { return database.read(job, turn); }, progress);
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    if (status == Database::Status::Newer)
        return TransferProblem::Newer;
    // The remains of a damaged history must not replace an earlier export.
    if (status != Database::Status::Done || restarted || !database.setAsidePath().isEmpty())
        return TransferProblem::CannotRead;
    output.write(exportClosing());
    if (!output.flush() || !output.commit())
        return TransferProblem::CannotWrite;
    return written;
}

TransferResult importHistory(const QString &historyPath, const QString &file, Progress &progress)
{
    if (isPartOf(historyPath, file)) // Closing it again would drop the locks that SQLite holds on it.
        return TransferProblem::NotAnExport;
    const auto bytes = readImport(file);
    if (const auto *problem = std::get_if<TransferProblem>(&bytes))
        return *problem;
    const auto parts = splitExport(std::get<QByteArray>(bytes));
    if (const auto *problem = std::get_if<TransferProblem>(&parts))
        return *problem;
    const auto &games = std::get<QList<QByteArrayView>>(parts);
    for (qsizetype index = 0; index < games.size(); ++index) {
        if (progress.cancelled)
            return TransferProblem::Cancelled;
        if (!StoredGame::fromJson(games[index].toByteArray()))
            return TransferProblem::Damaged;
        progress.percent = int(25 * index / games.size());
    }
    return mergeGames(historyPath, games, progress);
}

} // namespace wordle
