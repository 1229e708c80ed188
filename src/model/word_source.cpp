#include "model/word_source.h"

#include "wordlist/builtin.h"

#include <algorithm>

namespace wordle {

WordSource::WordSource(const QString &language) : m_language(&languageFor(language)) {}

WordSource::WordSource(QString path, WordList list)
    : m_language(&list.dictionary->language()), m_path(std::move(path)), m_own(std::move(list))
{
}

DictionaryPtr WordSource::secrets(int length) const
{
    if (!isBuiltin())
        return m_own.dictionary;
    DictionaryPtr &secrets = m_builtins->secrets[length];
    if (!secrets)
        secrets = builtinSecrets(language().tag, length);
    return secrets;
}

QList<DictionaryPtr> WordSource::guesses(int length) const
{
    QList<DictionaryPtr> lists;
    if (!isBuiltin())
        lists += m_own.dictionary;
    if ((isBuiltin() || m_lenient) && hasBuiltinWords(length)) {
        DictionaryPtr &builtin = m_builtins->guesses[length];
        if (!builtin)
            builtin = builtinGuesses(language().tag, length);
        lists += builtin;
    }
    return lists;
}

QMap<int, int> WordSource::countsByLength() const
{
    return secrets(anyLength)->countsByLength();
}

bool WordSource::hasSecrets(int length) const
{
    if (length == anyLength)
        return true;
    return isBuiltin() ? hasBuiltinWords(length) : countsByLength().contains(length);
}

QList<Letter> WordSource::letters() const
{
    return isBuiltin() ? QList<Letter>() : m_own.dictionary->letters();
}

bool WordSource::hasBuiltinWords(int length) const
{
    return builtinLanguages().contains(language().tag) && length >= minBuiltinLength && length <= maxBuiltinLength;
}

bool WordSource::contains(const Word &word) const
{
    return std::ranges::any_of(guesses(int(word.size())),
                               [&](const auto &list) { return list->find(word).has_value(); });
}

bool WordSource::accepts(const Word &guess) const
{
    const int length = int(guess.size());
    return !hasSecrets(length) || (m_lenient && !hasBuiltinWords(length)) || contains(guess);
}

QString WordSource::meaning(const Word &word) const
{
    if (word.isEmpty() || !hasSecrets(int(word.size())))
        return {};
    const DictionaryPtr list = secrets(int(word.size()));
    const auto place = list->find(word);
    return place ? list->meaning(*place) : QString();
}

CoachBrief WordSource::briefFor(const Game &game) const
{
    const DictionaryPtr neverHinted = isBuiltin() || m_lenient ? builtinNeverHinted(language().tag) : nullptr;
    return {secrets(game.length()), guesses(game.length()), neverHinted,
            game.length(),          game.puzzle().attempts, game.puzzle().rule};
}

} // namespace wordle
