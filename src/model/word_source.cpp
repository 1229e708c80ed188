#include "model/word_source.h"

#include "wordlist/builtin.h"

#include <map>
#include <mutex>

namespace wordle {
namespace {

using BuiltinReader = DictionaryPtr (*)(const QString &tag, int length);

/// Each built-in list is read once, when it is first needed. Reading one length at a time keeps the launch short.
template <BuiltinReader Read>
DictionaryPtr cached(const QString &tag, int length)
{
    static std::mutex mutex;
    static std::map<std::pair<QString, int>, DictionaryPtr> lists;
    const std::scoped_lock lock(mutex);
    DictionaryPtr &list = lists[{tag, length}];
    if (!list)
        list = Read(tag, length);
    return list;
}

DictionaryPtr readFamiliar(const QString &tag, int length)
{
    constexpr int oneIn = 3;
    const auto familiar = std::make_shared<Dictionary>(languageFor(tag));
    for (int each = minBuiltinLength; each <= maxBuiltinLength; ++each) {
        if (length != anyLength && length != each)
            continue;
        const DictionaryPtr secrets = cached<builtinSecrets>(tag, each);
        const DictionaryPtr commonestFirst = cached<builtinEveryday>(tag, each);
        const int wanted = familiar->size() + secrets->size() / oneIn;
        for (int rank = 0; rank < commonestFirst->size() && familiar->size() < wanted; ++rank)
            if (const auto index = secrets->find(commonestFirst->word(rank)))
                familiar->add(secrets->spelling(*index), secrets->meaning(*index));
    }
    return familiar;
}

} // namespace

WordSource::WordSource(std::shared_ptr<const OwnList> own, bool lenient)
    : m_language(&own->words.dictionary->language()), m_own(std::move(own)), m_lenient(lenient)
{
}

DictionaryPtr WordSource::secrets(int length) const
{
    return m_own ? m_own->words.dictionary : cached<builtinSecrets>(language().tag, length);
}

DictionaryPtr WordSource::familiarSecrets(int length) const
{
    return m_own ? secrets(length) : cached<readFamiliar>(language().tag, length);
}

QList<DictionaryPtr> WordSource::ownGuesses() const
{
    return m_own ? QList{m_own->words.dictionary} + m_own->words.guesses : QList<DictionaryPtr>();
}

QList<DictionaryPtr> WordSource::guesses(int length) const
{
    QList<DictionaryPtr> lists = ownGuesses();
    if (isLenient() && hasBuiltinWords(length))
        lists += cached<builtinGuesses>(language().tag, length);
    return lists;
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
    for (const DictionaryPtr &list : ownGuesses())
        letters += list->letters();
    return letters;
}

bool WordSource::hasBuiltinWords(int length) const
{
    return isBuiltinLanguage(language().tag) && length >= minBuiltinLength && length <= maxBuiltinLength;
}

bool WordSource::contains(const Word &word) const
{
    return std::ranges::any_of(guesses(int(word.size())),
                               [&](const auto &list) { return list->find(word).has_value(); });
}

bool WordSource::accepts(const Word &guess) const
{
    const int length = int(guess.size());
    return m_problem || !hasSecrets(length) || (isLenient() && !hasBuiltinWords(length)) || contains(guess);
}

QString WordSource::meaning(const Word &word) const
{
    if (word.isEmpty())
        return {};
    if (const auto index = m_own ? secrets(anyLength)->find(word) : std::nullopt)
        return secrets(anyLength)->meaning(*index);
    return builtinMeaning(language().tag, word);
}

QString WordSource::headword(const Word &word) const
{
    if (const auto index = m_own ? secrets(anyLength)->find(word) : std::nullopt)
        return secrets(anyLength)->spelling(*index);
    return builtinHeadword(language().tag, word);
}

CoachBrief WordSource::briefFor(int length, int attempts, Rule rule) const
{
    return {.answers = secrets(length),
            .likely = isBuiltin() ? cached<builtinLikely>(language().tag, length) : nullptr,
            .guesses = guesses(length),
            .everyday = cached<builtinEveryday>(language().tag, length),
            .neverHinted = isLenient() ? builtinNeverHinted(language().tag) : nullptr,
            .length = length,
            .attempts = attempts,
            .rule = rule};
}

CoachBrief WordSource::briefFor(const Game &game) const
{
    CoachBrief brief = briefFor(game.length(), game.attempts(), game.puzzle().rule);
    if (game.secrets().isEmpty() && brief.likely) {
        brief.answers = brief.likely;
        brief.lastResort = builtinLastResort(language().tag);
    }
    return brief;
}

} // namespace wordle
