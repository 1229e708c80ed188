#include "storage/transfer.h"

#include "storage/database.h"
#include "storage/database_files.h"
#include "storage/export_format.h"
#include "storage/game_table.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

#include <new>

namespace wordle {
namespace {

constexpr int importBatchSize = 500;

/// Waits for other windows in short turns, so as to notice a cancel.
Fault patiently(const std::function<Fault(Patience)> &attempt, const Progress &progress)
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    Fault fault = attempt(Patience(100));
    while (fault == Fault::Locked && !progress.cancelled && !deadline.hasExpired()) {
        QThread::msleep(10);
        fault = attempt(Patience(100));
    }
    return fault;
}

TransferResult withinMemory(const std::function<TransferResult()> &transfer)
{
    try {
        return transfer();
    } catch (const std::bad_alloc &) {
        return TransferProblem::OutOfMemory;
    }
}

/// Returns the file in UTF-8.
std::variant<QByteArray, TransferProblem> readImport(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return TransferProblem::CannotRead;
    if (file.size() > maxImportBytes)
        return TransferProblem::TooLarge;
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return TransferProblem::CannotRead;
    const auto encoding = QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        return QString(QStringDecoder(encoding)(bytes)).toUtf8();
    return bytes;
}

// Each batch is parsed with the lock free, which is when other windows get their turn.
TransferResult mergeGames(const QString &historyPath, const QList<QByteArrayView> &games, QList<BroughtTotals> totals,
                          Progress &progress)
{
    Database database(historyPath);
    int changed = 0;
    for (qsizetype start = 0; start < games.size() || !totals.isEmpty(); start += importBatchSize) {
        QList<StoredGame> batch;
        for (const QByteArrayView json : games.mid(start, importBatchSize))
            batch += StoredGame::fromJson(json.toByteArray()).value();
        if (progress.cancelled)
            return TransferProblem::Cancelled;
        int changedNow = 0;
        const auto merge = [&](Connection &connection) { changedNow = GameTable(connection).import(batch, totals); };
        if (patiently([&](Patience turn) { return database.write(merge, turn); }, progress) != Fault::None)
            return progress.cancelled ? TransferProblem::Cancelled : TransferProblem::CannotWrite;
        totals.clear();
        changed += changedNow;
        progress.percent = int(25 + 75 * (start + batch.size()) / std::max<qsizetype>(games.size(), 1));
    }
    return changed;
}

TransferResult importFile(const QString &historyPath, const QString &file, Progress &progress)
{
    if (isPartOf(historyPath, file)) // Closing it again would drop the locks that SQLite holds on it.
        return TransferProblem::NotAnExport;
    const auto bytes = readImport(file);
    if (const auto *problem = std::get_if<TransferProblem>(&bytes))
        return *problem;
    QList<BroughtTotals> totals;
    const auto parts = splitExport(std::get<QByteArray>(bytes), &totals);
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
    return mergeGames(historyPath, games, totals, progress);
}

struct ExportContents {
    QByteArrayList games;
    QList<BroughtTotals> totals;
};

ExportContents contentsOfGames(const QList<StoredGame> &games)
{
    ExportContents contents;
    for (const StoredGame &game : games)
        contents.games += game.toJson();
    return contents;
}

/// Leaves out games that do not replay, since one of them would make an import refuse the whole file.
TransferResult writeExportFile(const QString &historyPath, const QString &file, const ExportContents &contents,
                               Progress &progress)
{
    QSaveFile output(file);
    if (isPartOf(historyPath, file) || !output.open(QIODevice::WriteOnly))
        return TransferProblem::CannotWrite;
    output.write(exportOpening());
    int written = 0;
    for (const QByteArray &json : contents.games) {
        if (progress.cancelled)
            break;
        if (StoredGame::fromJson(json))
            output.write((written++ == 0 ? "\n" : ",\n") + json);
        progress.percent = int(100 * qint64(written) / contents.games.size());
    }
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    output.write(exportClosing(contents.totals));
    if (!output.flush() || !output.commit())
        return TransferProblem::CannotWrite;
    return written;
}

TransferResult exportAll(const QString &historyPath, const QString &file, Progress &progress,
                         const QList<StoredGame> &unsaved)
{
    // No window can save during a read, so the records are only copied here, and are checked and written afterwards.
    ExportContents contents = contentsOfGames(unsaved);
    const auto copy = [&](Connection &connection) {
        GameTable table(connection);
        table.overlay(unsaved);
        contents = {table.allRecords(), table.totals().values()};
    };
    Database database(historyPath);
    const Fault fault = patiently([&](Patience turn) { return database.read(copy, turn); }, progress);
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    if (fault == Fault::Newer)
        return TransferProblem::Newer;
    // An earlier export may hold the very games that were just found lost, so it is not replaced.
    const bool wouldLoseGames = database.rescue() && database.rescue()->lost != 0 && QFileInfo(file).size() > 0;
    if (fault != Fault::None || wouldLoseGames)
        return TransferProblem::CannotRead;
    return writeExportFile(historyPath, file, contents, progress);
}

} // namespace

TransferResult exportUnsaved(const History &history, const QString &file)
{
    Progress progress;
    return writeExportFile(history.path(), file, contentsOfGames(history.pending()), progress);
}

TransferResult exportHistory(const QString &historyPath, const QString &file, Progress &progress,
                             const QList<StoredGame> &unsaved)
{
    return withinMemory([&] { return exportAll(historyPath, file, progress, unsaved); });
}

TransferResult importHistory(const QString &historyPath, const QString &file, Progress &progress)
{
    return withinMemory([&] { return importFile(historyPath, file, progress); });
}

} // namespace wordle
