#include "storage/database_files.h"

#include <QDir>

#include <algorithm>
#include <array>
#include <utility>

namespace wordle {
namespace {

// The database's own file moves last, so that a new one never meets the old log.
constexpr std::array fileEndings{"-journal", "-wal", "-shm", ""};

QString withSuffix(const QString &database, const QString &suffix)
{
    const QFileInfo file(database);
    return file.dir().filePath(file.completeBaseName() + suffix + ".sqlite");
}

} // namespace

QString copyPath(const QString &database, int version)
{
    return withSuffix(database, "-version-" + QString::number(version));
}

QString rescuePath(const QString &database)
{
    return withSuffix(database, "-damaged");
}

QString freeAsidePath(const QString &database)
{
    for (int number = 1;; ++number)
        if (QString path = withSuffix(database, "-damaged-" + QString::number(number)); !anyPartExists(path))
            return path;
}

bool moveDatabase(const QString &database, const QString &target)
{
    QStringList moved;
    for (const char *ending : fileEndings) {
        if (QFile::rename(database + ending, target + ending)) {
            moved += ending;
        } else if (QFileInfo::exists(database + ending)) {
            for (const QString &back : std::as_const(moved))
                QFile::rename(target + back, database + back);
            return false;
        }
    }
    return true;
}

bool anyPartExists(const QString &database)
{
    return std::ranges::any_of(fileEndings, [&](const char *ending) { return QFileInfo::exists(database + ending); });
}

bool hasOrphanedLog(const QString &database)
{
    return QFileInfo(database + "-wal").size() > 0 && QFileInfo(database).size() == 0;
}

bool hasLog(const QString &database)
{
    return QFileInfo(database + "-wal").size() > 0 || QFileInfo(database + "-journal").size() > 0;
}

bool isPartOf(const QString &database, const QString &file)
{
    return std::ranges::any_of(fileEndings, [&](const char *ending) {
        const QFileInfo part(database + ending);
        return part.exists() ? part == QFileInfo(file) : part.absoluteFilePath() == QFileInfo(file).absoluteFilePath();
    });
}

} // namespace wordle
