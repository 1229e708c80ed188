#include "core/keyboard.h"

#include "core/recognition.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace wordle {
namespace {

constexpr int mostKeys = 96;
using KeySet = std::set<char32_t>;

/// A letter is typed as its base and then each combining mark, so a script needs no key for each syllable.
KeySet keysFor(const QList<Letter> &letters)
{
    const auto points = letters.join(QString()).toUcs4();
    return {points.begin(), points.end()};
}

/// The letters around a letter in Unicode: for most scripts, the whole alphabet.
void addNeighbours(KeySet &keys, char32_t point)
{
    constexpr char32_t firstHugeScript = 0x3100;
    constexpr char32_t alphabetBlock = 128;
    constexpr char32_t hugeScriptBlock = 16;
    const char32_t block = point < firstHugeScript ? alphabetBlock : hugeScriptBlock;
    for (char32_t other = point / block * block; other / block == point / block; ++other)
        if ((QChar::isLetter(other) || QChar::isMark(other)) && QChar::toLower(other) == other)
            keys.insert(other);
    keys.insert(point);
}

/// Chinese or Korean lists have more letters than fit. They are split into groups, and those with a letter of the
/// secret are shown whole, so that it does not stand out.
KeySet reducedToFit(const KeySet &keys, const KeySet &needed)
{
    if (keys.size() <= mostKeys)
        return keys;
    std::vector<KeySet> groups(keys.size() * needed.size() / mostKeys + 1);
    std::size_t index = 0;
    for (const char32_t point : keys)
        groups[index++ % groups.size()].insert(point);
    KeySet shown;
    for (const KeySet &group : groups)
        if (std::ranges::any_of(needed, [&](char32_t point) { return group.contains(point); }))
            shown.insert(group.begin(), group.end());
    return shown;
}

QList<Word> inEvenRows(const Word &keys)
{
    constexpr int usualWidth = 11;
    constexpr int widthPerHeight = 3;
    const int widest = std::max(usualWidth, int(std::sqrt(double(keys.size()) * widthPerHeight)));
    const auto count = (keys.size() + widest - 1) / widest;
    QList<Word> rows(count);
    for (int index = 0; index < keys.size(); ++index)
        rows[index * count / keys.size()] += keys[index];
    return rows;
}

bool isSpeltByAlphabet(const Word &word, const Language &language)
{
    return std::ranges::all_of(
        word, [&](const Letter &tile) { return language.alphabet.contains(tile) || language.digraphs.contains(tile); });
}

Word asKeys(const QString &letters)
{
    return letters.split(QString(), Qt::SkipEmptyParts);
}

QList<Word> usualRows(const Language &language, const QString &latinLayout)
{
    static const QMap<QString, QString> layouts{{"qwerty", "qwertyuiop asdfghjkl zxcvbnm"},
                                                {"azerty", "azertyuiop qsdfghjklm wxcvbn"},
                                                {"qwertz", "qwertzuiop asdfghjkl yxcvbnm"}};
    const bool isLatin = language.alphabet.contains('a');
    if (isLatin && latinLayout == "alphabetical")
        return inEvenRows(asKeys(language.alphabet));
    const QString layout = isLatin ? layouts.value(latinLayout, language.keyboard) : language.keyboard;
    QList<Word> rows;
    for (const QString &row : layout.split(' ', Qt::SkipEmptyParts))
        rows += asKeys(row);
    return rows;
}

/// Adds a key for each letter that is written with two, such as Dutch IJ, to the end of the shortest row.
QList<Word> withDigraphKeys(QList<Word> rows, const Language &language)
{
    for (const Letter &digraph : language.digraphs) {
        // The last row also holds Enter and Backspace, which are as wide as three keys.
        const auto width = [&](const Word &row) { return row.size() + (&row == &rows.constLast() ? 3 : 0); };
        *std::ranges::min_element(rows, {}, width) += digraph;
    }
    return rows;
}

} // namespace

QList<Word> keyboardRows(const Language &language, const QList<Letter> &listLetters, const Word &secret,
                         const QString &latinLayout)
{
    // The stray letters of a big list's loan words take room only when the secret is one of them.
    const bool plainSecret = isSpeltByAlphabet(secret, language);
    KeySet others = keysFor((plainSecret ? Word() : listLetters) + asKeys(language.alphabet));
    for (const char32_t point : keysFor(secret))
        if (!others.contains(point))
            addNeighbours(others, point);

    const bool unknownLatin = language.alphabet.isEmpty() && !others.empty() && *others.begin() <= U'z';
    QList<Word> rows = usualRows(unknownLatin ? languageFor("en") : language, latinLayout);
    for (const Word &row : rows)
        for (const Letter &key : row)
            others.erase(key.front().unicode());

    Word extra;
    for (const char32_t point : reducedToFit(others, keysFor(secret)))
        extra += QString::fromUcs4(&point, 1);
    if (!rows.isEmpty() && extra.size() == 1)
        rows[rows.size() / 2] += extra;
    else
        rows = inEvenRows(extra) + rows;
    return withDigraphKeys(rows, language);
}

const Language &languageForSecret(const QString &secret, const Language &preferred)
{
    const QString usual = preferred.alphabet + preferred.accented + preferred.punctuated.join(QString());
    const QString letters =
        preferred.splitsSyllables ? toWord(secret, preferred).join(QString()) : toSpelling(secret, preferred);
    if (std::ranges::all_of(letters, [&](QChar sign) { return usual.contains(sign); }))
        return languageFor(preferred.tag);
    const auto hasEveryTile = [&](const Language &language) {
        return isSpeltByAlphabet(toWord(secret, language), language);
    };
    if (const Language &recognised = recogniseLanguage({secret}); hasEveryTile(recognised))
        return recognised;
    for (const Language &language : languages())
        if (!language.splitsSyllables && hasEveryTile(language))
            return language;
    return unknownLanguage();
}

} // namespace wordle
