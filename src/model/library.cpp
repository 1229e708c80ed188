#include "model/library.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace wordle {
namespace {

QString versionOf(const KnownList &list)
{
    QString version;
    for (const QFileInfo &file : {QFileInfo(list.path), QFileInfo(list.guessesPath)})
        if (file.exists())
            version += QString("%1 %2;").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    return version;
}

} // namespace

Library::Loaded Library::read(const KnownList &list, bool isPreview, Progress &progress)
{
    ListFiles files{versionOf(list)};
    ReadOptions options = list.options;
    if (!encodingNames().contains(options.encoding))
        options.encoding.clear();
    ReadResult result = (isPreview ? previewListFile : readListFile)(list.path, options, progress);
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        return *problem;
    auto &words = std::get<WordList>(result);
    if (words.report.isEncodingAssumed)
        files.assumedEncoding = words.report.used.encoding;
    if (!list.guessesPath.isEmpty()) {
        const ReadResult guesses = readListFile(
            list.guessesPath, {.encoding = options.encoding, .language = words.report.used.language}, progress);
        if (const auto *further = std::get_if<WordList>(&guesses)) {
            words.addAsGuesses(*further);
            if (further->report.isEncodingAssumed && files.assumedEncoding.isEmpty())
                files.assumedEncoding = further->report.used.encoding;
        } else {
            files.guessesProblem = std::get<ReadProblem>(guesses);
        }
    }
    return WordSource(list, words, files);
}

bool Library::isEdited(const WordSource &words)
{
    return !words.isBuiltin() && QFileInfo::exists(words.path()) && versionOf(words.list()) != words.files().version;
}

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
        done(builtin(list.options.language));
    else
        m_reading.start([list](Progress &progress) { return read(list, false, progress); }, done);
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
