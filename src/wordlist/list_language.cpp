#include "core/recognition.h"
#include "wordlist/builtin.h"
#include "wordlist/steps.h"

#include <algorithm>

namespace wordle {
namespace {

// To overrule the letters, a language must know this much of the list, and this much more than the letters' language.
constexpr Share minKnown{1, 5};
constexpr Share minLead{3, 2};
/// Letters that fit none of our languages are probably of a neighbour that shares many words, as Slovene does with
/// Croatian.
constexpr Share minKnownAgainstUnknown{2, 3};

// A language is clear if it knows this much of a list. A dictionary has rarer words than a class's list.
constexpr Share clearWithLetters{1, 2};
constexpr Share clearAgainstLetters{3, 4};
constexpr Share clearAgainstTwin{9, 10};
constexpr Share clearInLongList{1, 5};
constexpr Share secretsInLongList{1, 25}; ///< As good, and much quicker to count.
constexpr int strangeWordsTolerated = 2;  ///< Any list may have a name or two.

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

using BuiltinList = DictionaryPtr (*)(const QString &tag, int length);

/// How many of the words are among the language's common words, or in one kind of its built-in lists.
qsizetype countKnown(const QStringList &words, const Language &language, BuiltinList builtinList)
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

/// Counts the words of one list that each language knows, and counts only when asked, since that loads its lists.
class KnownWords
{
public:
    explicit KnownWords(const QStringList &sample) : m_words(shortWordsOf(sample)) {}

    [[nodiscard]] qsizetype size() const { return m_words.size(); }
    /// Those that a built-in list could have. "cat" and "dog" are not held against English.
    [[nodiscard]] qsizetype listable() const
    {
        return std::ranges::count_if(m_words, [](const QString &word) { return word.size() >= minBuiltinLength; });
    }
    qsizetype asSecrets(const Language &language) { return count(m_secrets, language, builtinSecrets); }
    qsizetype atAll(const Language &language)
    {
        return asSecrets(language) == size() ? size() : count(m_guesses, language, builtinGuesses);
    }

    [[nodiscard]] qsizetype asCommonWords(const Language &language) const
    {
        const QStringList common = language.commonWords.split(' ');
        return std::ranges::count_if(m_words,
                                     [&](const QString &word) { return common.contains(word, Qt::CaseInsensitive); });
    }

    /// The secrets are few, so they are a quick way to find the one other language that is worth a closer look.
    const Language *bestBesides(const Language &chosen)
    {
        const Language *best = nullptr;
        for (const Language &language : languages())
            if (language.tag != chosen.tag && lettersFit(m_words, language) &&
                asSecrets(language) > (best != nullptr ? asSecrets(*best) : 0))
                best = &language;
        return best;
    }

private:
    qsizetype count(QMap<QString, qsizetype> &counts, const Language &language, BuiltinList list)
    {
        if (!counts.contains(language.tag))
            counts[language.tag] = countKnown(m_words, language, list);
        return counts[language.tag];
    }

    QStringList m_words;
    QMap<QString, qsizetype> m_secrets; ///< By the language's tag.
    QMap<QString, qsizetype> m_guesses;
};

bool isUnknown(const Language &language)
{
    return language.tag == unknownLanguage().tag;
}

/// A language with the same alphabet and no built-in lists, as Norwegian is to Danish. Most of its words are in the
/// other's lists, so those cannot tell the two apart.
const Language *twinOf(const Language &language)
{
    const auto twin = std::ranges::find_if(languages(), [&](const Language &other) {
        return other.alphabet == language.alphabet && other.tag != language.tag && !isBuiltinLanguage(other.tag);
    });
    return twin == languages().end() ? nullptr : &*twin;
}

/// The language whose words overrule the letters, if there is one.
const Language *languageByWords(const Sample &sample, const Language &byLetters, KnownWords &known)
{
    if (const Language *twin = twinOf(byLetters);
        twin != nullptr && known.asCommonWords(*twin) >
                               std::max<double>(minKnown.of(known.size()), minLead.of(known.asCommonWords(byLetters))))
        return twin;
    // Usually the secrets alone show that no other language could get the lead that it needs.
    if (minLead.of(known.asSecrets(byLetters)) >= known.size())
        return nullptr;
    const Language *rival = known.bestBesides(byLetters);
    if (rival == nullptr || known.asSecrets(*rival) <= known.asSecrets(byLetters) || !lettersFit(sample.words, *rival))
        return nullptr;
    // Languages share many words, so the rival needs a clear lead.
    const Share least = isUnknown(byLetters) ? minKnownAgainstUnknown : minKnown;
    const qsizetype count = known.atAll(*rival);
    return count > least.of(known.size()) && count > minLead.of(known.atAll(byLetters)) ? rival : nullptr;
}

/// "der Hund, die Hand" is German, though it has no German letter. But "un chat, il saute" is not Italian.
const Language &languageByArticles(const Sample &sample, const Language &byWords, KnownWords &known)
{
    constexpr Share minArticles{1, 5};
    const Language *best = &byWords;
    for (const Language &language : languages()) {
        const qsizetype articles = sample.articlesOf(language);
        if (articles < 2 || articles <= sample.articlesOf(*best) || articles <= minArticles.of(sample.words.size()))
            continue;
        // Without built-in lists, a language cannot be expected to know its words.
        const bool wordsAgree = isBuiltinLanguage(language.tag)
                                    ? known.atAll(language) >= known.atAll(*best)
                                    : known.atAll(*best) <= clearAgainstLetters.of(known.size());
        if (wordsAgree)
            best = &language;
    }
    return *best;
}

/// Whether the language knows enough of the words. Where there are no lists to ask, the letters must do.
bool knowsEnough(const Language &language, bool isByLetters, bool isLong, KnownWords &known)
{
    if (!isBuiltinLanguage(language.tag))
        return !isUnknown(language) && (isByLetters || known.atAll(language) >= majority.of(known.size()));
    if (isLong && isByLetters)
        return known.asSecrets(language) >= secretsInLongList.of(known.size()) ||
               known.atAll(language) >= clearInLongList.of(known.size());
    const double enough =
        isByLetters ? std::min<double>(clearWithLetters.of(known.listable()), known.listable() - strangeWordsTolerated)
                    : clearAgainstLetters.of(known.listable());
    return known.asSecrets(language) >= enough || known.atAll(language) >= enough;
}

/// Korean is never recognised by its letters, because that would change the tiles of the lists that people have.
const Language *languageOfSyllables(const QStringList &words)
{
    const auto found = std::ranges::find_if(languages(), [&](const Language &language) {
        const auto isSpelt = [&](const QString &word) {
            return language.alphabet.contains(toWord(word, language).value(0));
        };
        return language.splitsSyllables && std::ranges::count_if(words, isSpelt) > majority.of(words.size());
    });
    return found == languages().end() ? nullptr : &*found;
}

} // namespace

qsizetype Sample::articlesOf(const Language &language) const
{
    return std::ranges::count_if(articles, [&](const QString &each) { return language.articles.contains(each); });
}

const Language &languageOfList(const Sample &sample, ReadReport &report)
{
    KnownWords known(sample.words);
    const Language &byLetters = recogniseLanguage(sample.words);
    const Language *byWords = languageByWords(sample, byLetters, known);
    const Language &chosen = languageByArticles(sample, byWords != nullptr ? *byWords : byLetters, known);

    const bool isLong = sample.words.size() > classroomSize;
    if (const Language *twin = twinOf(chosen);
        twin != nullptr && !isLong && known.atAll(chosen) < clearAgainstTwin.of(known.listable())) {
        report.assumed.insert(Assumption::Language);
        report.otherLanguage = twin->tag;
        return chosen;
    }

    const bool isKnown = knowsEnough(chosen, chosen.tag == byLetters.tag, isLong, known);
    if (isKnown && (isLong || known.atAll(chosen) >= known.listable()))
        return chosen;
    const Language *other = known.bestBesides(chosen);
    // Against a language that fits, one word more is chance.
    const bool isOtherLikely = other != nullptr && known.atAll(*other) > known.atAll(chosen) + (isKnown ? 1 : 0);
    if (isKnown && !isOtherLikely)
        return chosen;

    report.assumed.insert(Assumption::Language);
    if (!isOtherLikely)
        other = isUnknown(chosen) ? languageOfSyllables(sample.words) : nullptr;
    if (other != nullptr)
        report.otherLanguage = other->tag;
    return chosen;
}

bool knowsMostOf(const QStringList &words, const Language &language)
{
    KnownWords known(words);
    return lettersFit(words, language) && known.atAll(language) > majority.of(known.listable());
}

} // namespace wordle
