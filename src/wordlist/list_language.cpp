#include "core/recognition.h"
#include "wordlist/builtin.h"
#include "wordlist/steps.h"

#include <algorithm>

namespace wordle {
namespace {

// To overrule the letters, a language must know this much of the list, and this much more than the letters' language.
constexpr Share minKnown{1, 5};
constexpr Share minLead{3, 2};

/// A few hundred words from all over the sample, none of them too long for the built-in lists.
QStringList shortWordsOf(QStringList sample)
{
    constexpr qsizetype enough = 300;
    sample.removeIf([](const QString &word) { return word.size() > maxBuiltinLength; });
    QStringList words;
    for (qsizetype index = 0; index < sample.size(); index += 1 + sample.size() / enough)
        words += sample[index];
    return words;
}

/// How many of the words are among the language's common words, or in one kind of its built-in lists.
qsizetype countKnown(const QStringList &words, const Language &language,
                     DictionaryPtr (*builtinList)(const QString &tag, int length))
{
    Dictionary common(language);
    for (const QString &word : language.commonWords.split(' ', Qt::SkipEmptyParts))
        common.add(word);
    QMap<qsizetype, DictionaryPtr> byLength;
    // A dictionary remembers each letter's tile, so it splits a word faster than toWord(), which does the rest.
    Dictionary tiled(language);
    return std::ranges::count_if(words, [&](const QString &text) {
        const bool isNew = tiled.add(text) == Dictionary::Added::Yes;
        const Word word = isNew ? tiled.word(tiled.size() - 1) : toWord(text, language);
        DictionaryPtr &list = byLength[word.size()];
        if (!list)
            list = builtinList(language.tag, int(word.size()));
        return common.find(word) || list->find(word);
    });
}

} // namespace

const Language &languageOfList(const QStringList &sample)
{
    const Language &byLetters = recogniseLanguage(sample);
    const QStringList words = shortWordsOf(sample);

    // Usually the secrets alone show that no other language could get the lead that it needs.
    qsizetype mostKnown = countKnown(words, byLetters, builtinSecrets);
    if (minLead.of(mostKnown) >= words.size())
        return byLetters;

    // The secrets are few, so they are a quick way to find the one language that is worth a closer look.
    const Language *rival = &byLetters;
    for (const Language &language : languages()) {
        if (mostKnown == words.size() || language.tag == byLetters.tag || !lettersFit(words, language))
            continue;
        if (const qsizetype known = countKnown(words, language, builtinSecrets); known > mostKnown) {
            rival = &language;
            mostKnown = known;
        }
    }
    if (rival == &byLetters || !lettersFit(sample, *rival))
        return byLetters;

    // Languages share many words, so the rival needs a clear lead.
    const qsizetype known = countKnown(words, *rival, builtinGuesses);
    const bool isClear =
        known > minKnown.of(words.size()) && known > minLead.of(countKnown(words, byLetters, builtinGuesses));
    return isClear ? *rival : byLetters;
}

} // namespace wordle
