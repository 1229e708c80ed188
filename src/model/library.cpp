#include "model/library.h"

#include <QDir>
#include <QSaveFile>

namespace wordle {
namespace {

Library::Loaded readKnownList(const KnownList &list, Progress &progress)
{
    const QString encoding = encodingNames().contains(list.encoding) ? list.encoding : QString();
    const ReadResult result = readListFile(list.path, {encoding, list.language, list.column, list.header}, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        return *problem;
    return WordSource(list, std::get<WordList>(result));
}

} // namespace

WordSource Library::builtin(const QString &language)
{
    if (!m_builtins.contains(language))
        m_builtins.insert(language, WordSource(language));
    return m_builtins.value(language);
}

void Library::load(const KnownList &list, const std::function<void(const Loaded &)> &done)
{
    m_reading.abandon();
    if (list.path.isEmpty())
        done(builtin(list.language));
    else
        m_reading.start([list](Progress &progress) { return readKnownList(list, progress); }, done);
}

QString Library::keepPasted(const QString &text, const QString &name) const
{
    const QDir lists(m_folder + "/lists");
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number)
        path = lists.filePath(name + ' ' + QString::number(number) + ".txt");
    QSaveFile file(path);
    const bool kept = lists.mkpath(".") && file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0;
    return kept && file.commit() ? path : QString();
}

} // namespace wordle
