#include "storage/database_files.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace wordle {
namespace {
// The database's own file moves last, so that a new one never meets the old log.
constexpr std::array fileEndings{"-journal", "-wal", "-shm", ""};
} // namespace

QString freeAsidePath(const QString &database)
{
    const QFileInfo file(database);
    for (int number = 1;; ++number) {
        QString path = file.dir().filePath(file.completeBaseName() + "-damaged-" + QString::number(number) + ".sqlite");
        if (std::ranges::none_of(fileEndings, [&](const char *ending) { return QFileInfo::exists(path + ending); }))
            return path;
    }
}

bool setAside(const QString &database, const QString &target)
{
    QStringList moved;
    for (const char *ending : fileEndings) {
        if (QFileInfo::exists(target))
            return true;
        if (QFile::rename(database + ending, target + ending))
            moved += ending;
        else if (QFileInfo::exists(database + ending))
            break;
    }
    if (QFileInfo::exists(target))
        return true;
    for (const QString &ending : moved)
        QFile::rename(target + ending, database + ending);
    return false;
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
