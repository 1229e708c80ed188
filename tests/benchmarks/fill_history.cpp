// fill_history FOLDER GAMES adds that many games to the history in a folder, then times what the window asks of it.

#include "core/daily.h"
#include "storage/history.h"
#include "storage/transfer.h"
#include "wordlist/builtin.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QUuid>

#include <algorithm>
#include <cstdio>

using namespace wordle;

namespace {

constexpr int gamesADay = 25;

/// The first game of each day is its daily. One in fifty is left unfinished.
GameRecord plausibleGame(int number, QDate date, QRandomGenerator &chance)
{
    static const DictionaryPtr words = builtinSecrets("en", classicLength);
    const auto anyIndex = [&] { return chance.bounded(words->size()); };
    const bool isDaily = number % gamesADay == 0;
    const int secret = isDaily ? dailyIndex(date, words->size()) : anyIndex();
    GameRecord record{.id = isDaily ? dailyId("en", date) : QUuid::createUuid().toString(QUuid::WithoutBraces),
                      .mode = isDaily ? Mode::Daily : Mode::Practice,
                      .game = Game({words->spelling(secret), "en"}),
                      .meaning = words->meaning(secret),
                      .dailyDate = isDaily ? date : QDate(),
                      .begunOn = date,
                      .lastPlayedOn = date,
                      .playedAt = date.startOfDay().addSecs(number % gamesADay * 600).toMSecsSinceEpoch()};
    const int misses = 1 + chance.bounded(4) + chance.bounded(3);
    while (record.game.guesses().size() < misses)
        if (const int index = anyIndex(); index != secret)
            record.game.play(words->word(index));
    if (chance.bounded(50) > 0)
        record.game.play(words->word(secret));
    return record;
}

bool writeExport(const QString &path, int games)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    QRandomGenerator chance(1);
    const QDate first = QDate::currentDate().addDays(-(games + gamesADay - 1) / gamesADay);
    ExportParts<QByteArray> parts;
    for (int number = 0; number < games; ++number)
        parts.games += toJson(plausibleGame(number, first.addDays(number / gamesADay), chance));
    return file.write(joinExport(parts)) > 0;
}

template <typename Work>
void report(const char *name, int runs, Work work)
{
    QList<double> times;
    for (QElapsedTimer timer; times.size() < runs; times += double(timer.nsecsElapsed()) / 1e6) {
        timer.start();
        work();
    }
    std::ranges::sort(times);
    std::printf("%-28s %10.3f ms\n", name, times[runs / 2]);
}

void reportQueries(const DataFolder &data)
{
    constexpr int runs = 9;
    const QDate today = QDate::currentDate();
    const Category practice{false, "en", {}, classicLength};
    report("open", runs, [&] { return History(data).status(); });
    History history(data);
    const int count = history.count().value();
    report("latest(1)", runs, [&] { return history.latest(1).value(); });
    report("find", runs, [&] { return history.find(dailyId("en", today.addDays(-1))).value(); });
    report("recentSecrets(1000)", runs, [&] { return history.recentSecrets(practice, 1000).value(); });
    report("count", runs, [&] { return history.count().value(); });
    report("latest(200), first page", runs, [&] { return history.latest(200).value(); });
    report("latest(200), last page", runs, [&] { return history.latest(200, count - 200).value(); });
    report("dailies of a month", runs, [&] { return history.dailies("en", 1, today.addMonths(-1), today).value(); });
    report("categories", runs, [&] { return history.categories().value(); });
    report("statistics, dailies", runs, [&] { return history.statistics({true, "en"}, today).value(); });
    report("statistics, practice", runs, [&] { return history.statistics(practice, today).value(); });
    // An unfinished game is saved again and again, so that the history keeps its size.
    for (GameRecord record : history.latest(200).value()) {
        if (record.game.isOver())
            continue;
        report("save", runs, [&] {
            ++record.playedAt;
            return history.save(record);
        });
        break;
    }
}

} // namespace

int main(int argc, char *argv[])
try {
    const QCoreApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    bool isNumber = false;
    const int games = arguments.value(2).toInt(&isNumber);
    if (arguments.size() != 3 || !isNumber || games < 0) {
        std::fputs("Usage: fill_history FOLDER GAMES\n", stderr);
        return 2;
    }
    const QTemporaryDir folder;
    const DataFolder data(arguments[1], folder.path());
    const QString file = folder.filePath("export.json");
    report("first open, with the driver", 1, [&] { return History(data).status(); });
    Progress progress;
    TransferResult result = TransferProblem::CannotWrite;
    if (writeExport(file, games))
        report("import", 1, [&] { result = importHistory(data, file, progress); });
    if (!std::holds_alternative<int>(result)) {
        std::fputs("The games could not be written.\n", stderr);
        return 1;
    }
    reportQueries(data);
    if (games > 0)
        report("export", 1, [&] { return exportHistory(data, {}, file, progress); });
    std::printf("%d games\n", History(data).count().value());
    return 0;
} catch (const std::exception &) {
    std::fputs("The history could not be read.\n", stderr);
    return 1;
}
