#include "model/library.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>

namespace wordle {

WordSource Library::builtin(const QString &language)
{
    if (!m_builtins.contains(language))
        m_builtins.insert(language, WordSource(language));
    return m_builtins.value(language);
}

void Library::load(const KnownList &known, const std::function<void(const Loaded &)> &done)
{
    const QString encoding = encodingNames().contains(known.encoding) ? known.encoding : QString();
    const ReadOptions options{encoding, known.language, known.column, known.header};
    m_reading.start([path = known.path, options](Progress &progress) { return readListFile(path, options, progress); },
                    [known, done](const ReadResult &result) {
                        if (const auto *problem = std::get_if<ReadProblem>(&result)) {
                            done(*problem);
                            return;
                        }
                        WordSource words(known.path, std::get<WordList>(result));
                        words.setLenient(known.lenient);
                        done(words);
                    });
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

void Library::rememberLenient(const WordSource &words)
{
    KnownList known = m_settings.knownList(words.path());
    known.lenient = words.isLenient();
    m_settings.remember(known);
}

int openingLength(const WordSource &words, int current)
{
    constexpr int classListLimit = 500;
    if (words.countsByLength().size() > 1 && words.secrets(anyLength)->size() < classListLimit)
        return anyLength;
    // "Any" suits a class's list; in a whole dictionary it would mostly draw very long words.
    return lengthWithin(words, current == anyLength ? classicLength : current);
}

int lengthWithin(const WordSource &words, int wanted)
{
    if (words.hasSecrets(wanted))
        return wanted;
    if (words.isBuiltin())
        return classicLength;
    const QMap<int, int> counts = words.countsByLength();
    return std::ranges::max_element(counts).key();
}

} // namespace wordle
