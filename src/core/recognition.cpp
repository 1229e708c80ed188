#include "core/recognition.h"

#include "core/word.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace wordle {
namespace {

/// How well a letter fits a language, from best to worst. A word fits as well as its worst letter.
enum Fit : std::uint8_t {
    Usual,
    Rare,
    Borrowed, ///< A foreign accented letter whose base letter is in the alphabet, as in a loan word.
    Foreign,
};

using FitCounts = std::array<qsizetype, Foreign + 1>;

// What a word adds to a language's penalty. The language with the lowest is chosen.
constexpr int rarePenalty = 1;
constexpr int borrowedPenalty = 4;
constexpr int foreignPenalty = 5;
constexpr int wordsPerEnglishBonus = 50;

// One word in this many may have a letter that the language does not write.
constexpr int wordsPerForeignWord = 20;
constexpr int wordsPerLoanWord = 10;
constexpr int loanWordsInShortList = 3;

/// More than one word in this many must have one of a language's distinctive sequences.
constexpr int wordsPerDistinctiveWord = 25;

bool isAmong(QChar letter, const QString &lowerCase, const Language &language)
{
    return lowerCase.contains(letter) || toCapitals(lowerCase, language).contains(letter);
}

bool isWrittenIn(QChar letter, const Language &language)
{
    return isAmong(letter, language.alphabet + language.accented, language);
}

/// Most non-letters, such as a stress mark, fit any language. One that belongs to another, such as the Catalan dot,
/// does not.
Fit fitOfSign(QChar sign, const Language &language)
{
    const auto writesIt = [sign](const Language &each) { return each.punctuated.join(QString()).contains(sign); };
    return !writesIt(language) && std::ranges::any_of(languages(), writesIt) ? Foreign : Usual;
}

Fit fitOf(QChar letter, const Language &language)
{
    if (!letter.isLetter() && !letter.isSurrogate())
        return fitOfSign(letter, language);
    if (isWrittenIn(letter, language))
        return isAmong(letter, language.rare, language) ? Rare : Usual;
    // A letter such as č is seldom in a loan word. It is likelier to belong to a language that we have no file for.
    const auto lendsIt = [letter](const Language &other) {
        return other.distinctiveSequences.isEmpty() && isWrittenIn(letter, other);
    };
    const bool isLent = std::ranges::any_of(languages(), lendsIt);
    return isLent && language.alphabet.contains(toWord(letter, language).first()) ? Borrowed : Foreign;
}

bool containsAny(const QString &word, const QStringList &sequences)
{
    return std::ranges::any_of(sequences,
                               [&](const QString &each) { return word.contains(each, Qt::CaseInsensitive); });
}

FitCounts countFits(const QStringList &words, const Language &language)
{
    std::vector<std::optional<Fit>> fits; // By UTF-16 unit.
    FitCounts counts{};
    for (const QString &word : words) {
        Fit worst = Usual;
        for (const QChar letter : word) {
            if (letter.unicode() >= fits.size())
                fits.resize(letter.unicode() + 1);
            auto &fit = fits[letter.unicode()];
            if (!fit)
                fit = fitOf(letter, language);
            worst = std::max(worst, *fit);
        }
        ++counts[worst != Foreign && containsAny(word, language.nativeSequences) ? Usual : worst];
    }
    return counts;
}

bool hasDistinctiveSequences(const QStringList &words, const Language &language)
{
    const auto showsOne = [&](const QString &word) { return containsAny(word, language.distinctiveSequences); };
    return language.distinctiveSequences.isEmpty() ||
           std::ranges::count_if(words, showsOne) > words.size() / wordsPerDistinctiveWord;
}

QStringList composedWords(const QStringList &words)
{
    QStringList composed;
    for (const QString &word : words)
        composed += word.left(2 * maxSpelling).normalized(QString::NormalizationForm_C);
    return composed;
}

} // namespace

const Language &recogniseLanguage(const QStringList &words)
{
    const QStringList composed = composedWords(words);
    // English has loan words from every language, so it gets a bonus. It is the first language.
    qsizetype bonus = 1 + words.size() / wordsPerEnglishBonus;
    const Language *best = nullptr;
    FitCounts bestCounts{};
    qsizetype lowestPenalty = 0;
    for (const Language &language : languages()) {
        if (!hasDistinctiveSequences(composed, language))
            continue;
        const FitCounts counts = countFits(composed, language);
        const qsizetype penalty = rarePenalty * counts[Rare] + borrowedPenalty * counts[Borrowed] +
                                  foreignPenalty * counts[Foreign] - std::exchange(bonus, 0);
        if (best == nullptr || penalty < lowestPenalty) {
            best = &language;
            bestCounts = counts;
            lowestPenalty = penalty;
        }
        if (lowestPenalty <= 0)
            break;
    }
    // A short list may have a few loan words; but if many words do not fit, dropping their accents would merge words.
    const bool fits = bestCounts[Foreign] <= words.size() / wordsPerForeignWord &&
                      bestCounts[Borrowed] <= loanWordsInShortList + words.size() / wordsPerLoanWord;
    return best != nullptr && fits ? *best : unknownLanguage();
}

bool lettersFit(const QStringList &words, const Language &language)
{
    const FitCounts counts = countFits(composedWords(words), language);
    return counts[Borrowed] + counts[Foreign] <= words.size() / wordsPerForeignWord;
}

} // namespace wordle
