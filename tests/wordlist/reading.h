#pragma once

#include "wordlist/word_list.h"

namespace wordle::test {

inline ReadResult readBytes(const QByteArray &bytes, const ReadOptions &options = {})
{
    Progress progress;
    return readList(bytes, options, progress);
}

inline ReadResult readPath(const QString &path, const ReadOptions &options = {})
{
    Progress progress;
    return readListFile(path, options, progress);
}

inline QString samplePath(const QString &name)
{
    return WORDLE_SOURCE_DIR "/tests/wordlist/samples/" + name;
}

/// "crane=a bird|slate", or the problem's description.
inline QString outline(const ReadResult &result)
{
    if (const auto *problem = std::get_if<ReadProblem>(&result))
        return describe(*problem);
    const Dictionary &dictionary = *std::get<WordList>(result).dictionary;
    QStringList entries;
    for (const int index : dictionary.indices(anyLength)) {
        const QString meaning = dictionary.meaning(index);
        entries += dictionary.spelling(index) + (meaning.isEmpty() ? "" : '=' + meaning);
    }
    return entries.join('|');
}

} // namespace wordle::test
