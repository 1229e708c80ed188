#include "core/recognition.h"

#include "core/word.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace wordle {
namespace {

/// How well a letter suits a language, from best to worst. A word suits it as well as its worst letter.
enum Fit : std::uint8_t {
    Usual,
    Rare,
    Borrowed, ///< Another language's letter, whose accent this one would drop.
    Alien,
};

using FitCounts = std::array<qsizetype, Alien + 1>;

bool isAmong(QChar letter, const QString &lowerCase, const Language &language)
{
    return lowerCase.contains(letter) || toCapitals(lowerCase, language).contains(letter);
}

bool isWrittenIn(QChar letter, const Language &language)
{
    return isAmong(letter, language.alphabet + language.accented, language);
}

/// A mark for stress or a Hebrew vowel tells nothing, but a sign such as the Catalan dot does.
Fit fitOfSign(QChar sign, const Language &language)
{
    const auto writesIt = [sign](const Language &each) { return each.punctuated.join(QString()).contains(sign); };
    return !writesIt(language) && std::ranges::any_of(languages(), writesIt) ? Alien : Usual;
}

Fit fitOf(QChar letter, const Language &language)
{
    if (!letter.isLetter() && !letter.isSurrogate())
        return fitOfSign(letter, language);
    if (isWrittenIn(letter, language))
        return isAmong(letter, language.rare, language) ? Rare : Usual;
    // A letter such as č is seldom in a loan word. It is likelier to belong to a language that we have no file for.
    const auto lendsIt = [letter](const Language &other) {
        return other.telltales.isEmpty() && isWrittenIn(letter, other);
    };
    const bool isLent = std::ranges::any_of(languages(), lendsIt);
    return isLent && language.alphabet.contains(toWord(letter, language).first()) ? Borrowed : Alien;
}

bool holdsAny(const QString &word, const QStringList &groups)
{
    return std::ranges::any_of(groups, [&](const QString &group) { return word.contains(group, Qt::CaseInsensitive); });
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
        ++counts[worst != Alien && holdsAny(word, language.hallmarks) ? Usual : worst];
    }
    return counts;
}

bool showsTelltales(const QStringList &words, const Language &language)
{
    const auto showsOne = [&](const QString &word) { return holdsAny(word, language.telltales); };
    return language.telltales.isEmpty() || std::ranges::count_if(words, showsOne) > words.size() / 25;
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
    // English, which comes first, borrows from every language. Its head start covers one word in two hundred.
    qsizetype headStart = 1 + words.size() / 50;
    const Language *best = nullptr;
    FitCounts bestCounts{};
    qsizetype leastDoubt = 0;
    for (const Language &language : languages()) {
        if (!showsTelltales(composed, language))
            continue;
        const FitCounts counts = countFits(composed, language);
        const qsizetype doubt = counts[Rare] + 4 * counts[Borrowed] + 5 * counts[Alien] - std::exchange(headStart, 0);
        if (best == nullptr || doubt < leastDoubt) {
            best = &language;
            bestCounts = counts;
            leastDoubt = doubt;
        }
        if (leastDoubt <= 0)
            break;
    }
    // A short list may have a few loan words; but if many words do not fit, dropping their accents would merge words.
    const bool fits = bestCounts[Alien] <= words.size() / 20 && bestCounts[Borrowed] <= 3 + words.size() / 10;
    return best != nullptr && fits ? *best : unknownLanguage();
}

bool lettersSuit(const QStringList &words, const Language &language)
{
    const FitCounts counts = countFits(composedWords(words), language);
    return counts[Borrowed] + counts[Alien] <= words.size() / 20;
}

} // namespace wordle
