#include "wordlist/cells.h"

#include "core/word.h"
#include "wordlist/word_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

/// Soft hyphens, zero-width spaces, direction marks and byte-order marks; but the two joiners are part of spelling.
bool isInvisible(QChar each)
{
    return each.category() == QChar::Other_Format && each != u'\u200C' && each != u'\u200D';
}

bool isPadding(QChar each)
{
    return each.unicode() < 128 ? each <= u' ' : each.isSpace() || isInvisible(each);
}

/// Such as ﬁ, which comes with text copied from a PDF.
bool isLigature(QChar each)
{
    return each >= u'\uFB00' && each <= u'\uFB06';
}

QStringView withoutMarker(QStringView text)
{
    // "•", "- ", "[x] ", "12.", "(3)", "4 - " or "b) ". A hyphen needs its space, as "-ing" is not a word.
    static const QRegularExpression marker(
        R"(^(?:[•◦▪▫■□●○‣⁃·►▶➢→✓✔☐☑\x{F0A7}\x{F0B7}]|[-–—*+>]\h|o\t|\[[ xX]?\]|[(\[]?\d+\h?(?:[.):\]]+|[-–]\h)|\(?[a-zA-Z][.)]\h)\h*)");
    for (int round = 0; round < 2 && text.size() > 2; ++round) {
        if (text[0].isLetter() && text[1] != u'.' && text[1] != u')' && text[1] != u'\t')
            break;
        text = text.sliced(marker.match(text.toString()).capturedLength());
    }
    return text;
}

QStringView withoutQuotes(QStringView text)
{
    constexpr QStringView quotes = u"\"'`*“”„‘’«»";
    while (text.size() >= 2 && quotes.contains(text.front()) && quotes.contains(text.back()))
        text = trimmedCell(text.sliced(1, text.size() - 2));
    return text;
}

bool isOneOf(const QString &name, QStringView names)
{
    return names.split(u' ').contains(name);
}

Label labelOfName(const QString &name)
{
    if (isOneOf(name, u"word words term terms vocabulary vocab headword lemma answer answers solution solutions "
                      u"palabra palabras término vocabulario mot mots terme vocabulaire wort wörter begriff vokabel "
                      u"parola parole palavra palavras woord ord sana słowo slovo kelime sözcük слово слова λέξη λεξη"))
        return Label::Word;
    if (isOneOf(name, u"meaning meanings definition definitions def clue hint description translation gloss "
                      u"significado definición pista traducción sens signification définition indice traduction "
                      u"bedeutung übersetzung erklärung hinweis significato definizione definição tradução betekenis "
                      u"betydelse betydning znaczenie význam anlam anlamı значение перевод определение σημασία"))
        return Label::Meaning;
    if (isOneOf(name, u"# id no nr number rank count frequency freq length level week unit lesson date category topic "
                      u"type pos note notes example front back english spanish french german italian "
                      u"inglés español anglais français englisch deutsch"))
        return Label::Other;
    return Label::None;
}

} // namespace

QStringView trimmedCell(QStringView cell)
{
    while (!cell.isEmpty() && isPadding(cell.front()))
        cell = cell.sliced(1);
    while (!cell.isEmpty() && isPadding(cell.back()))
        cell.chop(1);
    return cell;
}

QString wordIn(QStringView cell)
{
    // Nearly every cell is letters alone, and is then lent without a copy.
    const auto isBare = [](QChar each) { return each.isLetter() && !isLigature(each); };
    if (std::ranges::all_of(cell, isBare))
        return QString::fromRawData(cell.data(), cell.size());

    QStringView text = withoutMarker(trimmedCell(cell).left(maxMeaning));
    if (const auto comment = text.indexOf(u" #"); comment > 0)
        text = trimmedCell(text.first(comment));
    if (text.endsWith(u',') || text.endsWith(u';'))
        text = trimmedCell(text.chopped(1));
    QString word;
    for (const QChar each : withoutQuotes(text)) {
        if (isLigature(each))
            word += QString(each).normalized(QString::NormalizationForm_KC);
        else if (!isInvisible(each))
            word += each;
    }
    return word;
}

qsizetype endOfLeadIn(QStringView cell)
{
    const qsizetype colon = cell.lastIndexOf(u':');
    const bool isInText = colon > 0 && !cell.startsWith(u'"') && !cell.contains(u"://");
    return isInText ? colon : -1;
}

QStringView bareLastItem(QStringView cell)
{
    QStringView text = trimmedCell(cell);
    if (text.startsWith(u"and ") || text.startsWith(u"or ") || text.startsWith(u"& "))
        text = text.sliced(text.indexOf(u' ') + 1);
    return text.size() > 1 && text.endsWith(u'.') ? text.chopped(1) : text;
}

QString meaningIn(QStringView cell)
{
    const QStringView text = trimmedCell(cell);
    const qsizetype end = text.size() > maxMeaning && text[maxMeaning].isLowSurrogate() ? maxMeaning - 1 : maxMeaning;
    QString meaning = text.left(end).toString().simplified().normalized(QString::NormalizationForm_C);
    // A terminal would obey control characters.
    const auto isControl = [](QChar each) { return each.category() == QChar::Other_Control; };
    std::ranges::replace_if(meaning, isControl, QChar(QChar::ReplacementCharacter));
    return text.size() > maxMeaning ? meaning + u'…' : meaning;
}

bool holdsWord(QStringView cell)
{
    const QString word = wordIn(cell);
    return word.size() >= minLength && isLetters(word);
}

bool holdsText(QStringView cell)
{
    const QStringView text = trimmedCell(cell).left(maxMeaning);
    const auto letters = std::ranges::count_if(text, [](QChar each) { return each.isLetter() || each.isMark(); });
    const auto digits = std::ranges::count_if(text, [](QChar each) { return each.isDigit(); });
    return letters > 2 * digits && !text.contains(u"://");
}

bool holdsNumber(QStringView cell)
{
    static const QRegularExpression number(R"(^[(\[]?[-+]?[.,]?\d[\d.,/:-]*([eE][-+]?\d+)?\h?[%)\]]?$)");
    return number.match(trimmedCell(cell).left(100).toString()).hasMatch();
}

Label labelOf(QStringView cell)
{
    static const QRegularExpression gap(R"([\h_.:()*-]+)");
    const QString text = wordIn(cell.left(100)).toLower().normalized(QString::NormalizationForm_C);
    const QStringList names = text.split(gap, Qt::SkipEmptyParts);
    if (names.isEmpty() || names.size() > 2 || isOneOf(names.first(), u"a an the to"))
        return Label::None;
    // The last name counts most: "spelling word" holds words, and "word count" does not.
    const Label last = labelOfName(names.last());
    return last == Label::None ? labelOfName(names.first()) : last;
}

} // namespace wordle
