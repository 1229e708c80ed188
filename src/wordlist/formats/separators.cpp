#include "wordlist/formats/separators.h"

#include "wordlist/cells.h"

#include <QRegularExpression>

namespace wordle {
namespace {

/// "crane - a tall bird", or with ":", "=", an arrow, a bracket or a wide gap. But "crane (n.)" is one entry.
void cutAtDash(Row &row)
{
    static const QRegularExpression dash(R"([\pL\pM]{2}(?:["'*”.?!)\]]|\h\pL\.|/\pL)*\K)"
                                         R"((?:\h*(?:[–—→]|[-=]>|=|:(?!:))|\h+-+|-+\h+(?=\H)|\h+(?=\()|\h{2,}))");
    static const QRegularExpression dashAfterBracket(R"(^\([^()]*\)\K\h*(?:[-=]>|-+|[–—→:=]))");
    const auto match = dash.match(row.cells[0].left(2 * maxSpelling));
    QString meaning = row.cells[0].mid(match.capturedEnd());
    if (match.hasMatch() && !(meaning.startsWith(u'(') && holdsGrammar(meaning)))
        row.cells = {row.cells[0].first(match.capturedStart()), meaning.replace(dashAfterBracket, " ")};
}

/// "crane a tall bird"
void cutAtSpace(Row &row)
{
    const QString line = row.cells[0].simplified();
    row.cells = {line.section(u' ', 0, 0), line.section(u' ', 1)};
}

/// "crane 1520", "1 crane" or "crane noun"
void dropCounts(Row &row)
{
    QStringList parts = row.cells[0].left(maxMeaning).simplified().split(u' ');
    while (parts.size() > 1 && (holdsNumber(parts.last()) || holdsGrammar(parts.last())))
        parts.removeLast();
    while (parts.size() > 1 && holdsNumber(parts.first()))
        parts.removeFirst();
    row.cells = {parts.join(u' ')};
}

/// "1. crane 2. slate"
void cutAtNumbers(Row &row)
{
    static const QRegularExpression number(R"((?:^|[\h,;])\h*+(?=\(?\d{1,6}[.)](?!\d)))");
    if (row.cells[0].indexOf(number) == 0)
        row.cells = row.cells[0].split(number, Qt::SkipEmptyParts);
}

/// "|---|---|", below the header of a table in Markdown.
void skipRule(Row &row)
{
    static const QRegularExpression rule(R"(^[\h:]*+-[\h:-]*+$)");
    if (rule.match(row.cells.join(QString()).left(maxMeaning)).hasMatch())
        row.skipped = SkipReason::Heading;
}

// Lines are cut by a function if their separator has one, or else at its delimiter.
const QMap<QString, void (*)(Row &)> cutters = {
    {"space", cutAtSpace}, {"dash", cutAtDash}, {"count", dropCounts}, {"numbering", cutAtNumbers}};
const QMap<QString, QChar> delimiters = {{"tab", u'\t'},  {"semicolon", u';'}, {"comma", u','},
                                         {"bar", u'|'},   {"space", u' '},     {"none", u'\n'},
                                         {"dash", u'\n'}, {"count", u'\n'},    {"numbering", u'\n'}};

} // namespace

QStringList separatorNames()
{
    return delimiters.keys();
}

bool isCutByRule(const QString &separator)
{
    return cutters.contains(separator);
}

QChar delimiterOf(const QString &separator)
{
    return delimiters.value(separator, separator.size() == 1 ? separator.front() : u'\n');
}

Table cutBy(const QString &text, const QString &separator)
{
    if (cutters.contains(separator))
        return editEntries(splitLines(text), cutters[separator]);
    if (separator == "bar")
        return editEntries(splitLines(text, delimiters[separator]), skipRule);
    if (delimiters.contains(separator) || separator.size() == 1)
        return splitLines(text, delimiterOf(separator));
    return editEntries(splitLines(text),
                       [separator](Row &row) { row.cells = row.cells[0].split(separator).mid(0, maxListColumns); });
}

} // namespace wordle
