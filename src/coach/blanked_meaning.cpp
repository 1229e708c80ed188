#include "coach/blanked_meaning.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

constexpr QLatin1String blank("____");
constexpr qsizetype shortestStem = 3;

/// These begin or end many English words by chance, and say nothing by themselves.
bool isFiller(const QString &word)
{
    return word == u"the" || word == u"and" || word == u"for" || word == u"are";
}

/// STING and STUNG, TOOTH and TEETH.
bool differInVowelsOnly(const QString &one, const QString &other)
{
    const auto isVowel = [](QChar letter) { return QStringView(u"aeiou").contains(letter); };
    return std::ranges::equal(one, other, [&](QChar a, QChar b) { return a == b || (isVowel(a) && isVowel(b)); });
}

/// Goes by spelling alone, so that it serves any language. In doubt it says yes: a blank too many does little harm.
bool isRelated(const QString &word, const QString &secret)
{
    if (word.startsWith(secret))
        return true; // PAINT and PAINTING
    if (word.size() < shortestStem || secret.size() < shortestStem || isFiller(word))
        return false;
    if (secret.startsWith(word) || secret.endsWith(word) || (word.size() > shortestStem && secret.contains(word)))
        return true; // KEYHOLE, KEY and HOLE
    constexpr qsizetype shortAffix = 2;
    if (word.contains(secret))
        return true; // LUCKY and UNLUCKY
    for (qsizetype prefix = 1; prefix <= shortAffix && secret.size() - prefix >= shortestStem; ++prefix)
        if (word.startsWith(secret.sliced(prefix)))
            return true; // ASLEEP and SLEEPING
    const qsizetype shared = std::ranges::mismatch(word, secret).in1 - word.begin();
    if (shared > shortestStem || (shared == shortestStem && secret.size() <= shortestStem + shortAffix))
        return true; // RACER and RACING
    if (shared == word.size() - 1 && word.endsWith(u'e'))
        return true; // USING and USE
    return secret.size() > shortestStem && differInVowelsOnly(word, secret);
}

/// The first position that is not yet known, unless so few are unknown that telling one all but tells the word.
std::optional<int> positionToTell(const Game &game)
{
    constexpr qsizetype fewestUnknown = 3;
    QList<int> unknown;
    for (int position = 0; position < game.length(); ++position)
        if (std::ranges::none_of(game.guesses(),
                                 [&](const auto &guess) { return guess.marks[position] == Mark::Exact; }))
            unknown += position;
    return unknown.size() >= fewestUnknown ? std::optional(unknown.first()) : std::nullopt;
}

/// The secret as a list may write it, in several parts: "ice cream", "T-shirt".
QString withoutPhrase(QString text, const Game &game)
{
    QStringList letters;
    for (const char32_t letter : game.puzzle().secret.toUcs4())
        letters += QString::fromUcs4(&letter, 1);
    const QString pattern = R"((?i)(?<![\pL\pM]))" + letters.join("[ ·'’‐‑-]?") + R"((?![\pL\pM]))";
    return text.replace(QRegularExpression(pattern), blank);
}

/// Blanks each word of the text that `givesAway`, which is handed the word as written and as tiles.
QString withBlanks(const QString &meaning, const Game &game, const auto &givesAway)
{
    const QString text = withoutPhrase(meaning, game);
    // Group 1 is a run of a script that puts no spaces between words. Otherwise the match is one word.
    static const QString unspaced = R"([\p{Han}\p{Hiragana}\p{Katakana}\x{30FC}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}])";
    static const QRegularExpression runs(QString(R"(((?:%1\p{M}*)+)|(?:(?!%1)[\p{L}\p{M}])+)").arg(unspaced));

    QString blanked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : runs.globalMatch(text)) {
        QString run = match.captured();
        if (match.capturedLength(1) > 0)
            run.replace(game.puzzle().secret, blank);
        else if (givesAway(run, toWord(run, game.language()).join(QString())))
            run = blank;
        blanked += text.mid(copied, match.capturedStart() - copied) + run;
        copied = match.capturedEnd();
    }
    return blanked + text.mid(copied);
}

} // namespace

BlankedMeaning blankRelatives(const QString &meaning, const Game &game)
{
    const QString text = meaning.normalized(QString::NormalizationForm_C);
    const QString secret = game.secret().join(QString());
    const QString blanked = withBlanks(text, game, [&](const QString &written, const QString &word) {
        // Spelling does not link TAUGHT to its base, but a meaning names that in quotes: the past of "teach".
        const bool isBase = word.left(1) == secret.left(1) && text.contains('"' + written + '"');
        return isBase || isRelated(word, secret);
    });

    // "Make a ____" is no help at all, and "filled with ____" is hardly any. An ideograph says as much as a word.
    constexpr qsizetype fewestLetters = 8;
    constexpr qsizetype enoughLetters = 16;
    static const QRegularExpression ideograph(R"(\p{Han})");
    const qsizetype letters = QString(blanked).remove(blank).remove(' ').replace(ideograph, "word").size();
    if (blanked == text || letters >= enoughLetters)
        return {blanked};
    return {letters >= fewestLetters ? blanked : QString(), positionToTell(game)};
}

BlankedMeaning blankSecret(const QString &meaning, const Game &game)
{
    const QString secret = game.secret().join(QString());
    const QString blanked = withBlanks(meaning.normalized(QString::NormalizationForm_C), game,
                                       [&](const QString &, const QString &word) { return word == secret; });
    return {blanked == blank ? QString() : blanked};
}

} // namespace wordle
