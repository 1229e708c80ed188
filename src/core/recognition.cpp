#include "core/recognition.h"

#include "core/word.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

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

Fit fitOf(QChar letter, const Language &language)
{
    if (isWrittenIn(letter, language))
        return isAmong(letter, language.rare, language) ? Rare : Usual;
    const auto writesIt = [letter](const Language &other) { return isWrittenIn(letter, other); };
    const bool isKnown = std::ranges::any_of(languages(), writesIt);
    return isKnown && language.alphabet.contains(toWord(letter, language).first()) ? Borrowed : Alien;
}

FitCounts countFits(const QStringList &words, const Language &language)
{
    // Past Arabic no letter is of a language that we know, so they all share the last place.
    std::array<std::optional<Fit>, 0x700> fits;
    FitCounts counts{};
    for (const QString &word : words) {
        Fit worst = Usual;
        for (const QChar letter : word) {
            if (!letter.isLetter() && !letter.isSurrogate())
                continue; // Such as the marks for stress, or for Hebrew vowels.
            auto &fit = fits[std::min<std::size_t>(letter.unicode(), fits.size() - 1)];
            if (!fit)
                fit = fitOf(letter, language);
            worst = std::max(worst, *fit);
        }
        const auto isInWord = [&word](const QString &group) { return word.contains(group, Qt::CaseInsensitive); };
        ++counts[worst != Alien && std::ranges::any_of(language.hallmarks, isInWord) ? Usual : worst];
    }
    return counts;
}

} // namespace

const Language &recogniseLanguage(const QStringList &words)
{
    QStringList composed;
    for (const QString &word : words)
        composed += word.left(2 * maxSpelling).normalized(QString::NormalizationForm_C);

    // English, which comes first, borrows from every language. Its head start covers one word in two hundred.
    qsizetype headStart = 1 + words.size() / 50;
    const Language *best = nullptr;
    FitCounts bestCounts{};
    qsizetype leastDoubt = 0;
    for (const Language &language : languages()) {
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
    return fits ? *best : unknownLanguage();
}

} // namespace wordle
