#include "wordlist/cells.h"

#include "core/word.h"
#include "wordlist/labels.h"
#include "wordlist/word_list.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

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

constexpr qsizetype longestEntry = 120; ///< A longer cell is not searched for notes.
constexpr qsizetype longestNumber = 100;
constexpr qsizetype longestMarkup = 4 * maxMeaning;

// Patterns for a dictionary's notes: "adj", a level such as "B1", and an ending such as "-en".
const QString partOfSpeech = "(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|art|interj|exclam|num|aux|pl|sg|m|f|nm|nf)";
const QString level = R"([ABC][12]\+?)";
const QString ending = R"([-¨]+\pL{0,3})";

QString withoutNotes(QString text)
{
    // A bracket with a number makes a title, "Fruit (week 2)", unless it is an ordinal: "rosa (2. f.)".
    static const QRegularExpression brackets(R"(\((?:(?!\b\d(?!\.))[^()])*\)|\[[^\[\]\d]*\])");
    // "garden n., v. A1", "must modal v.A1", "bow1 n." and "Hund, -e".
    static const QString shortNote = "(?:" + partOfSpeech + R"(\.|)" + level + ')';
    static const QRegularExpression grammar(R"((?:(?<=\pL)\d(?= )" + partOfSpeech + R"(\.))?(?:(?:[\h,;/]+|(?<=\.)))" +
                                            "(?:(?:number|modal|auxiliary|noun|verb|adjective|adverb) )?" + shortNote +
                                            R"(|,\h*)" + ending + ")+$");
    // What a verb or a preposition takes: "parler à qqn", "tell sb", "μετά + gen.".
    static const QRegularExpression object(R"((?: (?:à|de|(?:qqn|qch|qn|qc|sb|sth|etw|jdn|jdm)\.?|\+ ?\pL+\.?))+$)");
    static const QRegularExpression alternatives(R"(\h+/\h*[\pL\pM][\pL\pM\h.'/]*$|(?<=[\pL\pM])/[\pL\pM.-]+)");
    static const QRegularExpression tone(R"(^[¿¡]|[?!]$)");
    for (const QRegularExpression *note : {&brackets, &grammar, &object, &alternatives, &tone})
        text = text.remove(*note).simplified();
    return text;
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

bool isOnlyLetters(QStringView text)
{
    const auto isPlain = [](QChar each) { return (each.isLetter() || each.isMark()) && !isLigature(each); };
    return std::ranges::all_of(text, isPlain);
}

QString textIn(QStringView cell)
{
    // Compiling and running the patterns below would take longer than reading a plain list does.
    if (isOnlyLetters(cell))
        return cell.left(maxMeaning).toString();
    // Soft hyphens, zero-width spaces and direction marks. The two joiners stay, as they are part of the spelling.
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

QString shortened(QStringView text)
{
    constexpr qsizetype longest = 80;
    // A direction control would turn round the sentence that quotes the text.
    static const QRegularExpression directionControl(R"([\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    const QString line = isOnlyLetters(text) ? meaningIn(text) : meaningIn(text).remove(directionControl);
    return line.size() > longest ? line.first(line[longest].isLowSurrogate() ? longest - 1 : longest) + u'…' : line;
}

QString withoutMarkup(QStringView cell)
{
    static const QRegularExpression breaks(R"(</?(?:br|div|p|li|td)\b[^<>]*>)");
    static const QRegularExpression marks(R"(</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]|\{\{c\d+::|(?:::[^{}:]*)?\}\})");
    static const QRegularExpression escape(R"(&(?:#(\d{1,6})|#x([0-9a-fA-F]{1,5})|nbsp|lt|gt|quot|apos|amp);)");
    static const QHash<QString, char32_t> named = {{"&nbsp;", ' '}, {"&lt;", '<'},    {"&gt;", '>'},
                                                   {"&quot;", '"'}, {"&apos;", '\''}, {"&amp;", '&'}};
    static const QRegularExpression link(R"(\[([^\[\]]++)\]\([^()\h]*[./]\w[^()\h]*\))");
    const QString text = cell.left(longestMarkup).toString().replace(breaks, " ").remove(marks).replace(link, "\\1");
    QString plain;
    qsizetype done = 0;
    for (const auto &match : escape.globalMatch(text)) {
        const char32_t point =
            named.value(match.captured(), match.captured(1).toUInt() + match.captured(2).toUInt({}, 16));
        plain += text.sliced(done, match.capturedStart() - done) + QString::fromUcs4(&point, 1);
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

Entry entryIn(QStringView cell, const QStringList &articles)
{
    // Nearly every cell is letters alone, and is then returned without a copy.
    if (isOnlyLetters(cell))
        return {.word = QString::fromRawData(cell.data(), cell.size()), .isBare = true};
    if (QString text = textIn(cell); text.size() > maxMeaning / 2 || isOnlyLetters(text))
        return {std::move(text)};
    const QString written = meaningIn(textIn(withoutMarkup(cell)));
    Entry entry{written.size() <= longestEntry ? withoutNotes(written) : written};

    static const QRegularExpression firstPart(R"(^\pL+(?:['’]\h?|\h))");
    const QString first = firstPart.match(entry.word).captured();
    if (const QString article = first.trimmed().toLower().replace(u'’', u'\''); articles.contains(article)) {
        entry.word.remove(0, first.size());
        entry.article = article;
        // "Apfel, die Äpfel": the plural begins as the word does, but for an accent.
        static const QRegularExpression plural(R"(^((\pL)\pM*(\pL)[\pL\pM]*), \pL+ \2\pM*\3[\pL\pM]*$)");
        if (const auto match = plural.match(entry.word.normalized(QString::NormalizationForm_D)); match.hasMatch())
            entry.word = match.captured(1).normalized(QString::NormalizationForm_C);
    }
    if (entry.word != written)
        entry.written = written;
    return entry;
}

QString lettersOfPhrase(QStringView text)
{
    // "-ing" is an ending, but "Good morning!" is a phrase.
    if (isOnlyLetters(text) || text.startsWith(u'-') || text.endsWith(u'-'))
        return {};
    QString letters = text.toString();
    letters.removeIf([](QChar each) { return QStringView(u" -‐‑'’!?¡¿").contains(each); });
    return letters.size() >= minLength && isLetters(letters) ? letters : QString();
}

const QStringList &allArticles()
{
    const auto add = [](const QStringList &all, const Language &language) { return all + language.articles; };
    static const QStringList all = std::accumulate(languages().begin(), languages().end(), QStringList(), add);
    return all;
}

bool isWordOfAnyLanguage(const QString &entry)
{
    const auto isPunctuatedWord = [&](const Language &language) {
        return !language.punctuated.isEmpty() && isLetters(entry, language);
    };
    return isLetters(entry) || std::ranges::any_of(languages(), isPunctuatedWord);
}

bool holdsWord(QStringView cell)
{
    const QString word = textIn(cell);
    return word.size() >= minLength && isWordOfAnyLanguage(word);
}

bool holdsEntry(QStringView cell)
{
    const QString word = entryIn(cell, allArticles()).word;
    return word.size() >= minLength && isWordOfAnyLanguage(word);
}

bool holdsAnnotatedWord(QStringView cell)
{
    return !holdsWord(cell) && holdsEntry(cell);
}

bool holdsGrammar(QStringView cell)
{
    static const QRegularExpression grammar(R"(^(?:[\h,;/.(\[]*+(?:)" + wordClassPattern() + "|(?i:" + partOfSpeech +
                                            ")|" + level + '|' + ending + R"()(?!\pL))++[\h.)\]]*$)");
    return cell.size() <= longestEntry && grammar.match(cell.toString()).hasMatch();
}

bool holdsPronunciation(QStringView cell)
{
    // Between slashes or square brackets; or else one word with a sign that only phonetic script has.
    static const QRegularExpression sounds(
        R"(^(?:[\h,;:]*+(?:UK|US|BrE|AmE|NAmE|/[^/]++/|\[[^\]]++\]|(?=\H*[ˈˌːɑɒɔɛɜɪʊʌʃʒɡɐʁ])\H++))++\h*$)");
    return cell.size() <= longestEntry && sounds.match(cell.toString()).hasMatch();
}

bool holdsText(QStringView cell)
{
    const QStringView text = trimmedCell(cell).left(maxMeaning);
    const auto letters = std::ranges::count_if(text, [](QChar each) { return each.isLetter() || each.isMark(); });
    const auto digits = std::ranges::count_if(text, [](QChar each) { return each.isDigit(); });
    constexpr int minLettersPerDigit = 2;
    return letters > minLettersPerDigit * digits && !text.contains(u"://");
}

bool holdsNumber(QStringView cell)
{
    static const QRegularExpression number(R"(^[(\[]?[-+]?[.,]?\d[\d.,/:-]*([eE][-+]?\d+)?\h?[%)\]]?$)");
    return number.match(trimmedCell(cell).left(longestNumber).toString()).hasMatch();
}

bool startsWithCapital(QStringView cell)
{
    const QString text = textIn(cell);
    return !text.isEmpty() && text.front().isUpper();
}

} // namespace wordle
