#include "core/recognition.h"

#include "core/word.h"

#include <algorithm>

namespace wordle {

const Language &recogniseLanguage(const QStringList &words)
{
    const QString text = words.join(QString());
    for (const Language &language : languages()) {
        const QString usual = language.alphabet + language.accented;
        if (std::ranges::all_of(toSpelling(text, language), [&](QChar letter) { return usual.contains(letter); }))
            return language;
    }
    return unknownLanguage();
}

} // namespace wordle
