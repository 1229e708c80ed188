#include "storage/transfer.h"

#include "storage/database.h"
#include "storage/game_table.h"
#include "storage/merge.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

namespace wordle {
namespace {

constexpr int importBatchSize = 500;

/// Waits for other windows' locks in short turns, so as to notice a cancel.
Fault retryWhileLocked(const std::function<Fault(Timeout)> &attempt, const Progress &progress)
{
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    Fault fault = attempt(Timeout(100));
    while (fault == Fault::Locked && !progress.cancelled && !deadline.hasExpired()) {
        QThread::msleep(10);
        fault = attempt(Timeout(100));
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

/// Reads the file into `bytes`, as UTF-8. The parts are views of those.
std::variant<ExportParts<QByteArrayView>, TransferProblem> readExport(const QString &path, QByteArray &bytes)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return TransferProblem::CannotRead;
    if (file.size() > maxImportBytes)
        return TransferProblem::TooLarge;
    bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return TransferProblem::CannotRead;

    const auto encoding = QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        bytes = QString(QStringDecoder(encoding)(bytes)).toUtf8();
    return splitExport(bytes);
}

/// False if one of them is not valid.
template <typename Record>
bool parseAll(const QList<QByteArrayView> &jsons, std::optional<Record> (*parse)(const QByteArray &),
              QList<Record> &into)
{
    return std::ranges::all_of(jsons, [&](QByteArrayView json) {
        const auto record = parse(json.toByteArray());
        if (record)
            into += *record;
        return record.has_value();
    });
}

/// "Pasted list" for ".../Pasted list 3.txt". The path comes from outside, so only its letters are trusted.
QString nameOfPasted(const QString &path)
{
    static const QRegularExpression notLetters(R"([^\p{L}\p{M}]+)");
    const QString name = QFileInfo(path).completeBaseName().replace(notLetters, " ").trimmed().left(40);
    return name.isEmpty() ? "list" : name;
}

TransferResult importFile(const DataFolder &folder, const QString &file, Progress &progress)
{
    if (folder.isHistory(file)) // Closing it again would drop the locks that SQLite holds on it.
        return TransferProblem::NotAnExport;

    // 1. Check the whole file. Its games are parsed again later, as they would take too much memory to keep.
    QByteArray bytes;
    const auto read = readExport(file, bytes);
    if (const auto *problem = std::get_if<TransferProblem>(&read))
        return *problem;
    const auto &parts = std::get<ExportParts<QByteArrayView>>(read);
    Records batch;
    QList<PastedList> pasted;
    if (!parseAll(parts.totals, totalsFromJson, batch.totals) || !parseAll(parts.lists, listFromJson, batch.lists) ||
        !parseAll(parts.pasted, pastedFromJson, pasted))
        return TransferProblem::Damaged;
    for (qsizetype index = 0; index < parts.games.size() && !progress.cancelled; ++index) {
        if (!gameFromJson(parts.games[index].toByteArray()))
            return TransferProblem::Damaged;
        progress.percent = int(25 * index / parts.games.size());
    }

    // 2. Write what the games refer to.
    Database database(folder);
    qint64 notBefore = 0;
    int changed = 0;
    const auto writeBatch = [&] {
        int changedNow = 0;
        const auto merge = [&, from = notBefore](Connection &connection) {
            notBefore = from;
            changedNow = GameTable(connection).import(batch, notBefore);
        };
        const Fault fault = retryWhileLocked([&](Timeout turn) { return database.write(merge, turn); }, progress);
        changed += changedNow;
        batch = {};
        return fault;
    };
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    if (const Fault fault = writeBatch(); fault != Fault::None)
        return fault;
    QHash<QString, QString> newPaths;
    for (const PastedList &list : std::as_const(pasted)) {
        newPaths[list.path] = folder.keepPasted(list.text.toUtf8(), nameOfPasted(list.path));
        if (newPaths[list.path].isEmpty())
            return Fault::CannotOpen;
    }

    // 3. Write the games. Each batch is parsed with the lock free, which is when other windows get their turn.
    for (qsizetype start = 0; start < parts.games.size(); start += importBatchSize) {
        parseAll(parts.games.mid(start, importBatchSize), gameFromJson, batch.games);
        for (GameRecord &game : batch.games)
            game.listPath = newPaths.value(game.listPath, game.listPath);
        const Fault fault = progress.cancelled ? Fault::None : writeBatch();
        if (progress.cancelled)
            return TransferProblem::Cancelled;
        if (fault != Fault::None)
            return fault;
        progress.percent = int(25 + 75 * start / parts.games.size());
    }
    return changed;
}

/// Whether the file has a game, or a move, that `games` lack. An export that cannot be read may have.
bool wouldLoseGames(const QString &file, const QHash<QString, QByteArray> &games, const Progress &progress)
{
    if (!QFileInfo(file).isFile())
        return false;
    QByteArray bytes;
    const auto read = readExport(file, bytes);
    if (const auto *problem = std::get_if<TransferProblem>(&read))
        return *problem != TransferProblem::NotAnExport;

    const QSet<QByteArray> unchanged(games.begin(), games.end());
    return std::ranges::any_of(std::get<ExportParts<QByteArrayView>>(read).games, [&](QByteArrayView view) {
        const QByteArray json = view.toByteArray();
        if (progress.cancelled || unchanged.contains(json))
            return false;
        const auto theirs = gameFromJson(json);
        const auto ours = theirs ? gameFromJson(games.value(theirs->id)) : std::nullopt;
        return !ours || supersedes(*theirs, *ours);
    });
}

TransferResult writeExport(const DataFolder &folder, ExportParts<QByteArray> parts, const QString &file,
                           Progress &progress)
{
    // Records that are not valid are left out, since one of them would make an import refuse the whole file.
    parts.totals.removeIf([](const QByteArray &json) { return !totalsFromJson(json); });
    parts.lists.removeIf([](const QByteArray &json) { return !listFromJson(json); });
    QHash<QString, QByteArray> byId;
    const qsizetype total = parts.games.size();
    parts.games.removeIf([&](const QByteArray &json) {
        const auto game = progress.cancelled ? std::nullopt : gameFromJson(json);
        if (game)
            byId[game->id] = json;
        progress.percent = int(90 * byId.size() / total);
        return !game;
    });

    if (folder.isHistory(file))
        return TransferProblem::CannotWrite;
    if (wouldLoseGames(file, byId, progress) && !progress.cancelled)
        return TransferProblem::WouldLoseGames;
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(joinExport(parts)) < 0 || !output.flush() ||
        !output.commit())
        return TransferProblem::CannotWrite;
    return int(parts.games.size());
}

ExportParts<QByteArray> partsOf(const Records &records)
{
    ExportParts<QByteArray> parts;
    for (const GameRecord &game : records.games)
        parts.games += toJson(game);
    for (const StoredList &list : records.lists)
        parts.lists += toJson(list);
    return parts;
}

TransferResult exportAll(const DataFolder &folder, const Records &unsaved, const QString &file, Progress &progress)
{
    // No window can save during a read, so the records are only copied here, and are checked and written afterwards.
    ExportParts<QByteArray> parts = partsOf(unsaved);
    const auto copy = [&, unsavedLists = parts.lists](Connection &connection) {
        GameTable table(connection);
        table.overlay(unsaved.games);
        parts = {table.allGames(), table.allTotals(), unsavedLists + table.allLists()};
    };
    Database database(folder);
    const Fault fault = retryWhileLocked([&](Timeout turn) { return database.read(copy, turn); }, progress);
    if (progress.cancelled)
        return TransferProblem::Cancelled;
    if (fault != Fault::None)
        return fault;

    for (const QString &path : folder.pastedLists()) {
        QFile list(path);
        if (!list.open(QIODevice::ReadOnly))
            return Fault::CannotOpen;
        parts.pasted += toJson(PastedList{path, QString::fromUtf8(list.readAll())});
    }
    return writeExport(folder, std::move(parts), file, progress);
}

} // namespace

TransferResult exportHistory(const DataFolder &folder, const Records &unsaved, const QString &file, Progress &progress)
{
    return withinMemory([&] { return exportAll(folder, unsaved, file, progress); });
}

TransferResult exportUnsaved(const DataFolder &folder, const Records &unsaved, const QString &file, Progress &progress)
{
    return withinMemory([&] { return writeExport(folder, partsOf(unsaved), file, progress); });
}

TransferResult importHistory(const DataFolder &folder, const QString &file, Progress &progress)
{
    return withinMemory([&] { return importFile(folder, file, progress); });
}

} // namespace wordle
