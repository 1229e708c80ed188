#include "storage/portable.h"

#include "storage/database.h"
#include "storage/game_table.h"
#include "storage/settings.h"

#include <QDir>

namespace wordle {

void followMove(const DataFolder &folder)
{
    Settings settings(folder);
    const QString before = settings.get(setting::portableFolder);
    if (before == folder.path())
        return;

    if (!before.isEmpty()) {
        // A file has come along if the way that led to it from the old folder leads to one from the new.
        const PathChange follow = [before, folder](const QString &path) {
            const QString moved = QDir::cleanPath(QDir(folder.path()).filePath(QDir(before).relativeFilePath(path)));
            return !path.isEmpty() && QFileInfo::exists(moved) ? moved : path;
        };
        settings.changePaths(follow);
        const auto followInGames = [&](Connection &connection) { GameTable(connection).changeListPaths(follow); };
        if (QFileInfo::exists(folder.history()) && Database(folder).write(followInGames, Timeout(500)) != Fault::None)
            return; // The next launch tries again.
    }
    settings.set(setting::portableFolder, folder.path());
}

} // namespace wordle
