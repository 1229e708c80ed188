
#include "core/word.h"
#include "wordlist/cells.h"
#include "wordlist/list_language.h"
#include "wordlist/word_list.h"

#include <QHash>
#include <QRegularExpression>

#include <numeric>

namespace wordle {
namespace {

constexpr qsizetype longestEntry = 120;

const QString shortParts = "(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|art|interj|exclam|num|aux|pl|sg|m|f|nm|nf)";
const QString level = R"([ABC][12]\+?)";
const QString ending = R"([-¨]+\pL{0,3})";

} // namespace

Entry entryIn(QStringView cell, const QStringList &articles)
{
    // Nearly every cell is letters alone, and is then lent without a copy.
    if (isBare(cell))
        return {QString::fromRawData(cell.data(), cell.size())};
    if (QString text = textIn(cell); text.size() > maxMeaning / 2 || isBare(text))
        return {std::move(text)};
    const QString written = meaningIn(textIn(withoutMarkup(cell)));
    // In this order: "garden n., v. A1" and "Hund, -e"; brackets, unless they number a title; "colour/color".
    static const QRegularExpression notes(R"((?:[\h,;/]+(?:)" + shortParts + R"(\.|)" + level + R"()|,\h*)" + ending +
                                          ")+$" + R"(|\((?:(?!\b\d)[^()])*\)|\[[^\[\]\d]*\])" +
                                          R"(|\h+/\h*[\pL\pM][\pL\pM\h.'/]*$|(?<=[\pL\pM])/[\pL\pM.-]+)");
    Entry entry{written.size() <= longestEntry ? QString(written).remove(notes).simplified() : written};

    static const QRegularExpression firstPart(R"(^\pL+(?:['’]\h?|\h))");
    const QString first = firstPart.match(entry.word).captured();
    if (const QString article = first.trimmed().toLower().replace(u'’', u'\''); articles.contains(article)) {
        entry.word.remove(0, first.size());
        entry.article = article;
    }
    if (entry.word != written)
        entry.written = written;
    return entry;
}

const QStringList &allArticles()
{
    const auto add = [](const QStringList &all, const Language &language) { return all + language.articles; };
    static const QStringList all = std::accumulate(languages().begin(), languages().end(), QStringList(), add);
    return all;
}

bool holdsEntry(QStringView cell)
{
    const QString word = entryIn(cell, allArticles()).word;
    return word.size() >= minLength && isWordOfAnyLanguage(word);
}

bool holdsExtras(QStringView cell)
{
    return !holdsWord(cell) && holdsEntry(cell);
}

bool holdsGrammar(QStringView cell)
{
    static const QRegularExpression grammar(
        R"(^(?:[\h,;/.(\[]*+(?:(?i:noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|interjection|)" +
        shortParts + ")|" + level + '|' + ending + R"()(?!\pL))++[\h.)\]]*$)");
    return cell.size() <= longestEntry && grammar.match(cell.toString()).hasMatch();
}

QString withoutMarkup(QStringView cell)
{
    static const QRegularExpression breaks(R"(</?(?:br|div|p|li|td)\b[^<>]*>)");
    static const QRegularExpression marks(R"(</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]|\{\{c\d+::|(?:::[^{}:]*)?\}\})");
    static const QRegularExpression escape(R"(&(?:#(\d{1,6})|#x([0-9a-fA-F]{1,5})|nbsp|lt|gt|quot|apos|amp);)");
    static const QHash<QString, char32_t> named = {{"&nbsp;", ' '}, {"&lt;", '<'},    {"&gt;", '>'},
                                                   {"&quot;", '"'}, {"&apos;", '\''}, {"&amp;", '&'}};
    const QString text = cell.left(4 * maxMeaning).toString().replace(breaks, " ").remove(marks);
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

} // namespace wordle
