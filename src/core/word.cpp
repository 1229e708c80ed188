#include "core/word.h"

#include <algorithm>

namespace wordle {
namespace {

bool isJoiner(char32_t point)
{
    return point == 0x200C || point == 0x200D;
}

bool extendsLetter(char32_t point)
{
    return QChar::isMark(point) || isJoiner(point);
}

/// The viramas that bind two consonants into one conjunct.
bool bindsNextLetter(char32_t point)
{
    return std::u32string_view(U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D").find(point) != std::u32string_view::npos;
}

// QTextBoundaryFinder splits conjuncts differently from one Qt to the next, which would change lengths and seeds.
QStringList splitLetters(const QString &text)
{
    QStringList letters;
    char32_t previous = 0;
    for (const char32_t point : text.toUcs4()) {
        if (letters.isEmpty() || !(extendsLetter(point) || bindsNextLetter(previous)))
            letters.emplace_back();
        letters.last() += QChar::fromUcs4(point);
        previous = point;
    }
    return letters;
}

QString withoutAccents(const QString &letter, const Language &language)
{
    if (!language.ignoresAccents)
        return letter;
    if (language.alphabet.contains(letter.front()))
        return letter.front();
    const QChar base = letter.normalized(QString::NormalizationForm_D).front();
    return language.alphabet.contains(base) ? base : letter;
}

QString withoutPunctuation(QString text, const Language &language)
{
    for (const QString &group : language.punctuated)
        text.replace(group, QString(group).removeIf([](QChar sign) { return !sign.isLetter(); }), Qt::CaseInsensitive);
    return text;
}

void joinDigraphs(Word &word, const Language &language)
{
    for (qsizetype position = 1; position < word.size() && !language.digraphs.isEmpty(); ++position)
        if (const Letter pair = word[position - 1] + word[position]; language.digraphs.contains(pair)) {
            word[position - 1] = pair;
            word.removeAt(position);
        }
}

} // namespace

QString toSpelling(const QString &text, const Language &language)
{
    QString spelling = text.normalized(QString::NormalizationForm_C);
    for (const QString &pair : language.capitals)
        spelling.replace(pair[1], pair[0]);
    // Qt lowers İ to two code points, and Σ to σ even where a word ends.
    const bool endsInSigma = spelling.size() > 1 && spelling.endsWith(u'Σ');
    spelling = spelling.replace(u'İ', u'i').toLower();
    if (endsInSigma)
        spelling.back() = u'ς';
    return spelling.normalized(QString::NormalizationForm_C);
}

QString toCapitals(const QString &text, const Language &language)
{
    QString lower = text;
    for (const QString &pair : language.capitals)
        lower.replace(pair[0], pair[1]);
    QString capitals;
    for (const char32_t point : lower.toUcs4())
        capitals += QChar::fromUcs4(QChar::toUpper(point));
    return capitals;
}

Word toWord(const QString &text, const Language &language)
{
    QString spelling = withoutPunctuation(toSpelling(text, language), language);
    if (language.splitsSyllables)
        spelling = spelling.normalized(QString::NormalizationForm_D);
    Word word;
    for (const QString &letter : splitLetters(spelling)) {
        const auto same = std::ranges::find(language.sameAs, letter.front(), [](const QString &s) { return s[0]; });
        if (same != language.sameAs.end())
            word += splitLetters(same->mid(1));
        else
            word += withoutAccents(letter, language);
    }
    joinDigraphs(word, language);
    return word;
}

QString shownLetter(const Letter &letter, bool endsWord, const Language &language)
{
    for (const QString &pair : language.finalForms)
        if (endsWord && letter == pair[0])
            return pair[1];
    return toCapitals(letter, language);
}

QString shownWord(const Word &word, const Language &language)
{
    QString shown;
    for (qsizetype position = 0; position < word.size(); ++position)
        shown += shownLetter(word[position], position == word.size() - 1, language);
    return shown;
}

bool isLetters(const QString &text)
{
    // Nearly every word is letters of one UTF-16 unit each, which need no conversion.
    if (std::ranges::all_of(text, [](QChar unit) { return unit.isLetter(); }))
        return !text.isEmpty();
    const auto points = text.toUcs4();
    const auto belongs = [](char32_t point) { return QChar::isLetter(point) || extendsLetter(point); };
    return !points.isEmpty() && QChar::isLetter(char32_t(points.first())) && std::ranges::all_of(points, belongs);
}

bool isLetters(const QString &text, const Language &language)
{
    return isLetters(withoutPunctuation(text, language));
}

bool isPlayable(const QString &text, const Language &language)
{
    if (text.size() > maxSpelling || !isLetters(text, language))
        return false;
    const auto length = toWord(text, language).size();
    return length >= minLength && length <= maxLength;
}

} // namespace wordle
