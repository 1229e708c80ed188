#include "fuzz/require.h"
#include "storage/export_format.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace wordle;
using test::require;

namespace {

/// Games that pass the checks reach the database, and all that is stored can be read back.
void importForReal(const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    History history(folder.filePath("history.sqlite"));
    QFile file(folder.filePath("export.json"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input is written");
    file.close();
    Progress progress;
    require(std::holds_alternative<int>(importHistory(history.path(), file.fileName(), progress)),
            "a checked file is imported");
    const int count = history.count();
    require(history.latest(count).size() == count, "every stored game is read back");
    for (const Category &category : history.categories())
        require(history.statistics(category, QDate(2026, 3, 2)).played > 0, "a category has games");
    require(history.clear() && history.trouble() == HistoryTrouble::None, "the history stays sound");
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
        require(again && again->toJson() == game->toJson() && again->outcome == game->outcome,
                "a game survives an export");
    }
    importForReal(bytes);
    return 0;
}
