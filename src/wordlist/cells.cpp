#include "wordlist/cells.h"

#include "core/word.h"
#include "wordlist/list_language.h"
#include "wordlist/word_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

QStringView trimmedCell(QStringView cell)
{
    const auto isPadding = [](QChar each) {
        return each <= u' ' || each.isSpace() || each.category() == QChar::Other_Format;
    };
    while (!cell.isEmpty() && isPadding(cell.front()))
        cell = cell.sliced(1);
    // A joiner at the end is part of the spelling.
    while (!cell.isEmpty() && isPadding(cell.back()) && !QStringView(u"\u200C\u200D").contains(cell.back()))
        cell.chop(1);
    return cell;
}

/// Such as ﬁ, which comes with text copied from a PDF.
bool isLigature(QChar each)
{
    return each >= u'\uFB00' && each <= u'\uFB06';
}

Label labelOfName(const QString &name)
{
    const auto isOneOf = [&name](QStringView names) { return names.split(u' ').contains(name); };
    if (isOneOf(u"word words term terms vocabulary vocab headword lemma answer answers solution solutions "
                u"palabra palabras término vocabulario mot mots terme vocabulaire wort wörter begriff vokabel "
                u"parola parole palavra palavras woord ord sana słowo slovo kelime sözcük слово слова λέξη λεξη"))
        return Label::Word;
    if (isOneOf(u"meaning meanings definition definitions def clue hint description translation gloss "
                u"significado definición pista traducción sens signification définition indice traduction "
                u"bedeutung übersetzung erklärung hinweis significato definizione definição tradução betekenis "
                u"betydelse betydning znaczenie význam anlam anlamı значение перевод определение σημασία"))
        return Label::Meaning;
    if (isOneOf(u"english spanish french german italian inglés español anglais français englisch deutsch"))
        return Label::Language;
    if (isOneOf(u"# id no nr number rank count frequency freq length level week unit lesson date category topic "
                u"type pos cefr singular plural note notes example front back"))
        return Label::Other;
    return Label::None;
}

} // namespace

bool isFilled(QStringView cell)
{
    return !cell.isEmpty() && (cell.front().isLetter() || !trimmedCell(cell).isEmpty());
}

QStringList filledCells(QStringList cells)
{
    for (QString &cell : cells)
        cell = trimmedCell(cell).toString();
    cells.removeAll(QString());
    return cells;
}

bool isBare(QStringView text)
{
    const auto isPlain = [](QChar each) { return (each.isLetter() || each.isMark()) && !isLigature(each); };
    return std::ranges::all_of(text, isPlain);
}

QString textIn(QStringView cell)
{
    // Soft hyphens, zero-width spaces and direction marks; but the two joiners are part of spelling.
    static const QRegularExpression invisible(R"([^\P{Cf}\x{200C}\x{200D}])");
    // "•", "- ", "[x] ", "12.", "(3)", "4 - " or "b) ". A hyphen needs its space, as "-ing" is not a word.
    static const QRegularExpression markerOrComment(
        R"(^(?:(?:[•◦▪▫■□●○‣⁃·►▶➢→✓✔☐☑\x{F0A7}\x{F0B7}]|[-–—*+>]\h|o\t|\[[ xX]?\]|[(\[]?\d+\h?(?:[.):\]]+|[-–]\h))"
        R"(|\(?[a-zA-Z][.)]\h)\h*){1,2}|[,;]? #.*|[,;]$)");
    QString text = trimmedCell(cell).left(maxMeaning).toString().remove(invisible).remove(markerOrComment).trimmed();
    constexpr QStringView quotes = u"\"'`*“”„‘’«»";
    while (text.size() >= 2 && quotes.contains(text.front()) && quotes.contains(text.back()))
        text = text.sliced(1, text.size() - 2).trimmed();
    return std::ranges::any_of(text, isLigature) ? text.normalized(QString::NormalizationForm_KC) : text;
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
    const QString word = textIn(cell);
    return word.size() >= minLength && isWordOfAnyLanguage(word);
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
    const QString text = textIn(cell.left(100)).toLower().normalized(QString::NormalizationForm_C);
    const QStringList names = text.split(gap, Qt::SkipEmptyParts);
    if (names.isEmpty() || names.size() > 2 || QStringList{"a", "an", "the", "to"}.contains(names.first()))
        return Label::None;
    // The last name counts most: "spelling word" holds words, and "word count" does not.
    const Label last = labelOfName(names.last());
    return last == Label::None ? labelOfName(names.first()) : last;
}

} // namespace wordle
