#include "storage/data_folder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>

#include <algorithm>
#include <array>

namespace wordle {
namespace {

// The database's own file moves last, so that a new one never meets the old log.
constexpr std::array fileEndings{"-journal", "-wal", "-shm", ""};

bool writeWhole(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    return QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 &&
           file.commit();
}

QStringList filesIn(const QString &folder, const QStringList &patterns)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name))
        paths += file.absoluteFilePath();
    return paths;
}

} // namespace

DataFolder::DataFolder(QString path, const QString &noteFolder)
    : m_path(std::move(path)),
      m_note(noteFolder + "/history-" +
             QCryptographicHash::hash(m_path.toUtf8(), QCryptographicHash::Sha1).toHex().left(8) + ".txt")
{
}

std::optional<DataFolder> DataFolder::beside(const QString &programFolder)
{
    const QString path = QDir(programFolder).filePath("Data");
    // Only writing tells for sure: QFileInfo ignores the permissions of NTFS.
    if (!QTemporaryFile(path + "/XXXXXX").open())
        return std::nullopt;
    DataFolder folder(path, path);
    folder.m_note = path + "/history.txt";
    folder.m_isPortable = true;
    return folder;
}

bool DataFolder::hadHistory() const
{
    return m_hadHistory || QFileInfo::exists(m_note);
}

void DataFolder::noteHistory()
{
    if (!std::exchange(m_hadHistory, true) && !QFileInfo::exists(m_note))
        writeWhole(m_note, QDir::toNativeSeparators(history()).toUtf8() + '\n');
}

bool DataFolder::isAway() const
{
    if (m_isPortable)
        return !QFileInfo::exists(m_path);
    return !QFileInfo::exists(history()) && !QFileInfo::exists(settings()) && hadHistory();
}

QString DataFolder::upgradeCopy(int version) const
{
    return m_path + "/history-version-" + QString::number(version) + ".sqlite";
}

QString DataFolder::nextDamagedCopy() const
{
    for (int number = 1;; ++number)
        if (QString path = m_path + "/history-damaged-" + QString::number(number) + ".sqlite"; !anyPartExists(path))
            return path;
}

bool DataFolder::isHistory(const QString &file) const
{
    return std::ranges::any_of(fileEndings, [&](const char *ending) {
        const QFileInfo part(history() + ending);
        return part.exists() ? part == QFileInfo(file) : part.absoluteFilePath() == QFileInfo(file).absoluteFilePath();
    });
}

QStringList DataFolder::pastedLists() const
{
    return filesIn(m_path + "/lists", {"*.txt"});
}

QString DataFolder::keepPasted(const QByteArray &text, const QString &name) const
{
    for (const QString &path : pastedLists())
        if (QFile file(path); file.size() == text.size() && file.open(QIODevice::ReadOnly) && file.readAll() == text)
            return path;

    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number)
        path = m_path + "/lists/" + name + ' ' + QString::number(number) + ".txt";
    return !isAway() && writeWhole(path, text) ? path : QString();
}

QStringList DataFolder::removeCopiesAndLists() const
{
    QStringList files = filesIn(m_path, {"history-version-*.sqlite*", "history-damaged*.sqlite*"}) + pastedLists();
    files.removeIf([](const QString &path) { return QFile::remove(path); });
    if (const QDir lists(m_path + "/lists"); lists.exists() && !lists.isReadable())
        files += lists.path();
    return files;
}

bool anyPartExists(const QString &database)
{
    return std::ranges::any_of(fileEndings, [&](const char *ending) { return QFileInfo::exists(database + ending); });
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

} // namespace wordle
