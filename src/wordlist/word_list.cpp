#include "wordlist/word_list.h"

#include "core/recognition.h"

#include <QFile>

#include <numeric>

namespace wordle {

int ReadReport::skippedCount() const
{
    return std::accumulate(skipped.begin(), skipped.end(), 0);
}

ReadResult readListFile(const QString &path, const ReadOptions &options, Progress &progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.exists() ? ReadProblem::Unreadable : ReadProblem::Missing;
    return readList(file.read(maxListBytes), options, progress);
}

ReadResult readList(const QByteArray &bytes, const ReadOptions &options, Progress &progress)
{
    const QStringList lines = QString::fromUtf8(bytes).split(u'\n');
    const Language &language = options.language.isEmpty() ? languageFor("en") : languageFor(options.language);
    auto dictionary = std::make_shared<Dictionary>(language);
    for (const QString &line : lines)
        dictionary->add(line.section(u',', 0, 0).trimmed(), line.section(u',', 1).trimmed());
    progress.percent = 100;
    if (dictionary->size() == 0)
        return ReadProblem::NoWords;
    return WordList{dictionary, {.used = {"UTF-8", language.tag}}};
}

QStringList encodingNames()
{
    return {"UTF-8"};
}

} // namespace wordle
