#include "wordlist/table.h"

#include "wordlist/cells.h"

#include <algorithm>

namespace wordle {
namespace {

bool isLineEnd(QChar each)
{
    return each < u'\u0085' ? each >= u'\n' && each <= u'\r'
                            : each == u'\u0085' || each == u'\u2028' || each == u'\u2029';
}

QStringView afterLineEnd(QStringView text)
{
    return text.mid(text.startsWith(u'\r') && text.mid(1).startsWith(u'\n') ? 2 : 1);
}

QStringView afterSpaces(QStringView text)
{
    const auto isSpace = [](QChar each) { return each == u' ' || each == u'\u00A0' || each == u'\uFEFF'; };
    return {std::ranges::find_if_not(text, isSpace), text.end()};
}

/// A lone "#" before a delimiter is no comment, but the header of a column of numbers.
bool startsComment(QStringView text, QChar delimiter)
{
    const bool isCell = text.mid(1).startsWith(delimiter) && delimiter != u'\n' && delimiter != u' ';
    return text.startsWith(u"//") || (text.startsWith(u'#') && !isCell);
}

/// Removes the next cell from `rest`, and adds the line ends inside its quotes to `line`. A quote that is not closed at
/// the end of a cell is only a character, so that a stray one cannot swallow the rows below.
QString takeCell(QStringView &rest, QChar delimiter, int &line)
{
    const auto endsCell = [delimiter](QChar each) { return each == delimiter || isLineEnd(each); };
    if (const QStringView start = delimiter == u'\n' ? QStringView() : afterSpaces(rest); start.startsWith(u'"')) {
        const QStringView window = start.left(maxUnbrokenBytes);
        qsizetype close = window.indexOf(u'"', 1);
        while (close > 0 && window.sliced(close).startsWith(u"\"\""))
            close = window.indexOf(u'"', close + 2);
        const QStringView after = delimiter == u' ' ? start.sliced(close + 1) : afterSpaces(start.sliced(close + 1));
        if (close > 0 && (after.isEmpty() || endsCell(after.front()))) {
            const QStringView inside = start.sliced(1, close - 1);
            line += int(std::ranges::count_if(inside, isLineEnd) - inside.count(u"\r\n"));
            rest = after;
            return inside.toString().replace("\"\"", "\"");
        }
    }
    const QStringView cell(rest.begin(), std::ranges::find_if(rest, endsCell));
    rest = rest.sliced(cell.size());
    return QString::fromRawData(cell.data(), cell.size());
}

} // namespace

Table splitLines(const QString &text, QChar delimiter, qsizetype mostCells)
{
    const auto forEachRow = [=](const RowSink &sink) {
        Row row;
        QStringView rest = text;
        for (int line = 1; !rest.isEmpty(); ++line, rest = afterLineEnd(rest)) {
            const bool isComment = !rest.front().isLetter() && startsComment(afterSpaces(rest), delimiter);
            row.line = line;
            row.offset = text.size() - rest.size();
            row.skipped = isComment ? std::optional(SkipReason::Comment) : std::nullopt;
            row.cells.clear();
            row.cells += takeCell(rest, isComment ? u'\n' : delimiter, line);
            while (!rest.isEmpty() && !isLineEnd(rest.front())) {
                rest = rest.sliced(1); // The delimiter.
                QString cell = takeCell(rest, delimiter, line);
                if (row.cells.size() < mostCells)
                    row.cells += std::move(cell);
            }
            if (std::ranges::any_of(std::as_const(row.cells), isFilled) && !sink(row))
                return;
        }
    };
    return {forEachRow, text.size()};
}

Table editEntries(Table table, const std::function<void(Row &)> &edit)
{
    table.forEachRow = [edit, forEachRow = table.forEachRow](const RowSink &sink) {
        forEachRow([&](Row row) {
            if (!row.skipped)
                edit(row);
            return sink(row);
        });
    };
    return table;
}

QList<Row> firstEntries(const Table &table)
{
    constexpr qsizetype maxRows = 200;
    constexpr qsizetype maxCells = 4000;
    QList<Row> rows;
    qsizetype cells = 0;
    table.forEachRow([&](const Row &row) {
        if (!row.skipped && !row.isGuess)
            cells += rows.emplace_back(row).cells.size();
        return rows.size() < maxRows && cells < maxCells;
    });
    return rows;
}

qsizetype countCells(const QList<Row> &rows, int column, bool (*test)(QStringView))
{
    return std::ranges::count_if(rows, [&](const Row &row) { return test(row.cell(column)); });
}

int widthOf(const QList<Row> &rows)
{
    const auto width = [](const Row &row) { return int(row.cells.size()); };
    return rows.isEmpty() ? 0 : width(std::ranges::max(rows, {}, width));
}

} // namespace wordle
