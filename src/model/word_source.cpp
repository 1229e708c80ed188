#include "model/word_source.h"

#include "wordlist/builtin.h"

#include <algorithm>

namespace wordle {

WordSource::WordSource(const QString &language)
    : m_list(KnownList::builtin(language)), m_language(&languageFor(language))
{
}

WordSource::WordSource(KnownList list, const WordList &read, ListFiles files)
    : m_list(std::move(list)), m_language(&read.dictionary->language()), m_own(read), m_files(std::move(files)),
      m_ownGuesses(QList{read.dictionary} + read.guesses)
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
    QList<DictionaryPtr> lists = m_ownGuesses;
    if (isLenient() && hasBuiltinWords(length)) {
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
    QList<Letter> letters;
    for (const DictionaryPtr &own : m_ownGuesses)
        letters += own->letters();
    return letters;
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
    return !hasSecrets(length) || (isLenient() && !hasBuiltinWords(length)) || contains(guess);
}

QString WordSource::meaning(const Word &word) const
{
    if (word.isEmpty())
        return {};
    if (const auto place = isBuiltin() ? std::nullopt : m_own.dictionary->find(word))
        return m_own.dictionary->meaning(*place);
    return builtinMeaning(language().tag, word);
}

QString WordSource::headword(const Word &word) const
{
    if (const auto place = isBuiltin() ? std::nullopt : m_own.dictionary->find(word))
        return m_own.dictionary->spelling(*place);
    return builtinHeadword(language().tag, word);
}

CoachBrief WordSource::briefFor(const Game &game) const
{
    const DictionaryPtr neverHinted = isLenient() ? builtinNeverHinted(language().tag) : nullptr;
    return {.answers = secrets(game.length()),
            .guesses = guesses(game.length()),
            .everyday = builtinEveryday(language().tag, game.length()),
            .neverHinted = neverHinted,
            .length = game.length(),
            .attempts = game.puzzle().attempts,
            .rule = game.puzzle().rule};
}

} // namespace wordle
