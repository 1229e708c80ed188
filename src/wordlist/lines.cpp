#include "wordlist/lines.h"

#include "wordlist/cells.h"
#include "wordlist/word_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

using Style = LineFormat::Style;

bool isLineEnd(QChar each)
{
    return (each >= u'\n' && each <= u'\r') || each == u'\u0085' || each == u'\u2028' || each == u'\u2029';
}

QString borrowed(QStringView text)
{
    return QString::fromRawData(text.data(), text.size());
}

void splitGloss(QStringView line, QStringList &cells)
{
    // What follows a first word: a hyphen beside a space, a long dash, ":", "=", an arrow, a bracket or a wide gap.
    static const QRegularExpression gloss(
        R"([\pL\pM]{2}["'*”]*\K(?:\h*(?:[–—→]|[-=]>|[:=])|\h+-+|-+\h+(?=\H)|\h+(?=\()|\h{2,}))");
    static const QRegularExpression dashAfterBracket(R"(^\([^()]*\)\K\h*(?:[-=]>|-+|[–—→:=]))");
    const auto match = gloss.match(borrowed(line.left(2 * maxSpelling)));
    cells += borrowed(match.hasMatch() ? line.first(match.capturedStart()) : line);
    if (!match.hasMatch())
        return;
    QString meaning = borrowed(line.sliced(match.capturedEnd()));
    if (meaning.startsWith(u'('))
        meaning.replace(dashAfterBracket, " "); // "crane (n.) - a bird"
    cells += meaning;
}

/// With "12." or "(12)", but not with "12.5".
bool startsWithItemNumber(QStringView text)
{
    const QStringView start = text.sliced(text.startsWith(u'(') ? 1 : 0).left(8);
    const QStringView rest(std::ranges::find_if_not(start, [](QChar each) { return each.isDigit(); }), start.end());
    return rest.size() < start.size() && rest.size() > 1 && (rest[0] == u'.' || rest[0] == u')') && !rest[1].isDigit();
}

/// Leaves out the numbers at both ends.
QStringView withoutCounts(QStringView line)
{
    line = trimmedCell(line);
    const auto isGap = [](QChar each) { return each.isSpace(); };
    for (int round = 0; round < 8; ++round) {
        const QStringView first(line.begin(), std::ranges::find_if(line, isGap));
        const QStringView last(std::ranges::find_if(line.rbegin(), line.rend(), isGap).base(), line.end());
        if (first.size() < line.size() && !last.front().isLetter() && holdsNumber(last))
            line = trimmedCell(line.chopped(last.size()));
        else if (first.size() < line.size() && !first.front().isLetter() && holdsNumber(first))
            line = trimmedCell(line.sliced(first.size()));
        else
            break;
    }
    return line;
}

QStringView hunspellStem(QStringView line)
{
    static const QRegularExpression notes(R"(/|\t| [a-z]{2}:)");
    const auto end = notes.match(borrowed(line.left(maxMeaning))).capturedStart();
    return end > 0 ? line.first(end) : line;
}

class LineSplitter
{
public:
    LineSplitter(QStringView text, LineFormat format) : m_text(text), m_format(format) {}

    void run(const RowSink &sink)
    {
        const auto isFilled = [](const QString &cell) { return !trimmedCell(cell).isEmpty(); };
        for (bool startsLine = true; m_at < m_text.size(); startsLine = passSeparator()) {
            m_row.line = m_line;
            m_row.offset = m_at;
            m_row.kind = startsLine && atComment() ? Row::Kind::Comment : Row::Kind::Entry;
            m_row.cells.clear();
            if (!startsLine || !readLeadIn())
                readRow();
            if (std::ranges::any_of(std::as_const(m_row.cells), isFilled) && !sink(m_row))
                return;
        }
    }

private:
    [[nodiscard]] bool atDelimiter() const
    {
        return m_at < m_text.size() && m_text[m_at] == m_format.delimiter && !isLineEnd(m_text[m_at]);
    }

    [[nodiscard]] bool atComment() const
    {
        if (m_text[m_at].isLetter())
            return false;
        const QStringView start = m_text.sliced(afterSpaces(m_at)).left(2);
        // A lone "#" heads a column of numbers.
        const bool isCell = m_format.style == Style::Delimited && start.endsWith(m_format.delimiter);
        return start == u"//" || (start.startsWith(u'#') && !isCell);
    }

    [[nodiscard]] qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_text.size() && (m_text[at] == u' ' || m_text[at] == u'\u00A0' || m_text[at] == u'\uFEFF'))
            ++at;
        return at;
    }

    /// Returns whether it was the end of a line.
    bool passSeparator()
    {
        const bool endsLine = m_at >= m_text.size() || isLineEnd(m_text[m_at]);
        m_at += m_at + 1 < m_text.size() && m_text[m_at] == u'\r' && m_text[m_at + 1] == u'\n' ? 2 : 1;
        m_line += endsLine ? 1 : 0;
        return endsLine;
    }

    QStringView readUpTo(QChar delimiter)
    {
        const auto endsCell = [delimiter](QChar each) { return each == delimiter || isLineEnd(each); };
        const QStringView rest = m_text.sliced(m_at);
        const QStringView cell(rest.begin(), std::ranges::find_if(rest, endsCell));
        m_at += cell.size();
        return cell;
    }

    /// A quote that is not closed at the end of a cell is only a character, and so cannot swallow the rows below.
    std::optional<QString> readQuoted()
    {
        const qsizetype open = m_format.delimiter == u' ' ? m_at : afterSpaces(m_at);
        if (open >= m_text.size() || m_text[open] != u'"')
            return std::nullopt;
        const QStringView reach = m_text.left(open + maxUnbrokenBytes);
        qsizetype close = reach.indexOf(u'"', open + 1);
        while (close > 0 && reach.sliced(close).startsWith(u"\"\""))
            close = reach.indexOf(u'"', close + 2);
        const qsizetype end = afterSpaces(close + 1);
        if (close < 0 || (end < m_text.size() && m_text[end] != m_format.delimiter && !isLineEnd(m_text[end])))
            return std::nullopt;
        const QStringView inside = m_text.sliced(open + 1, close - open - 1);
        m_line += int(std::ranges::count_if(inside, isLineEnd) - inside.count(u"\r\n"));
        m_at = end;
        return inside.toString().replace("\"\"", "\"");
    }

    QString readCell()
    {
        auto quoted = readQuoted();
        return quoted ? *std::move(quoted) : borrowed(readUpTo(m_format.delimiter));
    }

    /// Reads the start of "This week: crane, slate" as a title, if the line has one.
    bool readLeadIn()
    {
        if (m_format.style != Style::Flowing || m_format.delimiter == u' ' || m_row.kind == Row::Kind::Comment)
            return false;
        const QStringView cell = readUpTo(m_format.delimiter);
        const qsizetype end = endOfLeadIn(cell);
        m_at = m_row.offset + std::max<qsizetype>(end, 0);
        if (end < 0)
            return false;
        m_row.kind = Row::Kind::Heading;
        m_row.cells += borrowed(cell.first(end));
        return true;
    }

    /// Up to the next number, or to the end of the line.
    QStringView readNumberedItem()
    {
        const qsizetype start = afterSpaces(m_at);
        if (!startsWithItemNumber(m_text.sliced(start)))
            return readUpTo(u'\n');
        const auto endsItem = [this](qsizetype at) {
            const bool isGap = m_text[at].isSpace() || m_text[at] == u',' || m_text[at] == u';';
            return isLineEnd(m_text[at]) || (isGap && startsWithItemNumber(m_text.sliced(at + 1)));
        };
        m_at = start;
        while (m_at < m_text.size() && !endsItem(m_at))
            ++m_at;
        return m_text.sliced(start, m_at - start);
    }

    void readCells()
    {
        m_row.cells += readCell();
        while (atDelimiter()) {
            ++m_at;
            if (QString cell = readCell(); m_row.cells.size() < maxListColumns)
                m_row.cells += std::move(cell);
        }
    }

    void readRow()
    {
        switch (m_row.kind == Row::Kind::Comment ? Style::Plain : m_format.style) {
        case Style::Plain:
            m_row.cells += borrowed(readUpTo(u'\n'));
            break;
        case Style::Delimited:
            readCells();
            break;
        case Style::Flowing:
            m_row.cells += readCell();
            if (!atDelimiter())
                m_row.cells.first() = bareLastItem(m_row.cells.first()).toString();
            break;
        case Style::Numbered:
            m_row.cells += borrowed(readNumberedItem());
            break;
        case Style::Glossed:
            splitGloss(readUpTo(u'\n'), m_row.cells);
            break;
        case Style::Counted:
            m_row.cells += borrowed(withoutCounts(readUpTo(u'\n')));
            break;
        case Style::Hunspell:
            m_row.cells += borrowed(hunspellStem(readUpTo(u'\n')));
            if (m_row.line == 1)
                m_row.kind = Row::Kind::Heading;
            break;
        }
    }

    QStringView m_text;
    LineFormat m_format;
    qsizetype m_at = 0;
    int m_line = 1;
    Row m_row;
};

} // namespace

void splitLines(QStringView text, LineFormat format, const RowSink &sink)
{
    LineSplitter(text, format).run(sink);
}

} // namespace wordle
