#include "storage/export_format.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdlib>

using namespace wordle;

namespace {

void insistOn(bool promise)
{
    if (!promise)
        std::abort();
}

/// Games that pass the checks reach the database, and all that is stored can be read back.
void importForReal(const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    static History history(folder.filePath("history.sqlite"));
    QFile file(folder.filePath("export.json"));
    insistOn(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    file.close();
    Progress progress;
    insistOn(std::holds_alternative<int>(importHistory(history.path(), file.fileName(), progress)));
    const int count = history.count();
    insistOn(history.latest(count).size() == count);
    for (const Category &category : history.categories())
        insistOn(history.statistics(category, QDate(2026, 3, 2)).played > 0);
    insistOn(history.clear() && history.trouble() == HistoryTrouble::None);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication app(*argc, *argv); // Qt finds its SQLite driver through it.
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const auto parts = splitExport(bytes);
    const auto *games = std::get_if<QList<QByteArrayView>>(&parts);
    if (!games)
        return 0;
    for (const QByteArrayView json : *games) {
        const auto game = StoredGame::fromJson(json.toByteArray());
        if (!game)
            return 0;
        const auto again = StoredGame::fromJson(game->toJson());
        insistOn(again && again->toJson() == game->toJson() && again->outcome == game->outcome);
    }
    importForReal(bytes);
    return 0;
}
