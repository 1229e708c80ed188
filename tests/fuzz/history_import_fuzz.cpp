#include "fuzz/require.h"
#include "storage/history.h"
#include "storage/transfer.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace wordle;
using test::require;

namespace {

/// Games that pass the checks reach the database, and all that is stored can be read back.
void importForReal(const QByteArray &bytes, bool isValid)
{
    static const QTemporaryDir folder;
    History history({folder.path(), folder.path()});
    QFile file(folder.filePath("export.json"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input is written");
    file.close();
    Progress progress;
    const TransferResult result = importHistory(history.folder(), file.fileName(), progress);
    require(std::holds_alternative<int>(result) == isValid, "a file is imported just if every record is valid");
    const int count = history.count().value();
    require(history.latest(count).value().size() == count, "every stored game is read back");
    for (const Category &category : history.categories().value())
        require(history.statistics(category, QDate(2026, 3, 2)).value().played > 0, "a category has games");
    require(history.clear().value().isEmpty() && history.status() == HistoryStatus(), "the history stays sound");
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
    const auto split = splitExport(bytes);
    const auto *parts = std::get_if<ExportParts<QByteArrayView>>(&split);
    if (!parts)
        return 0;

    for (const QByteArrayView json : parts->games) {
        const auto game = gameFromJson(json.toByteArray());
        if (!game)
            return 0;
        const auto again = gameFromJson(toJson(*game));
        require(again && toJson(*again) == toJson(*game) && again->game == game->game, "a game survives an export");
    }
    const auto areValid = [](const QList<QByteArrayView> &records, auto parse) {
        return std::ranges::all_of(records, [&](QByteArrayView json) { return parse(json.toByteArray()).has_value(); });
    };
    importForReal(bytes, areValid(parts->totals, totalsFromJson) && areValid(parts->lists, listFromJson) &&
                             areValid(parts->pasted, pastedFromJson));
    return 0;
}
