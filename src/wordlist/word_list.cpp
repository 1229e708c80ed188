#include "wordlist/word_list.h"

#include "wordlist/building.h"
#include "wordlist/decoding.h"
#include "wordlist/file_checks.h"
#include "wordlist/json.h"
#include "wordlist/lines.h"

#include <algorithm>
#include <numeric>

// The steps: check the bytes, decode them, split the text into rows, choose the columns, build the dictionary.

namespace wordle {
namespace {

/// Chooses the columns if the rows are a table, which a plain list is only when someone says so.
void settleColumns(ListSource &source, const QStringList &keys, const ReadOptions &options, bool namedAsTable)
{
    const QList<Row> sample = sampleRows(source.split);
    const bool isWide = std::ranges::any_of(sample, [](const Row &row) { return row.cells.size() > 1; });
    if (isWide || namedAsTable || options.header || options.column)
        source.columns = chooseColumns(sample, keys, options);
}

ListSource sourceOfLines(QStringView text, const ReadOptions &options, bool namedAsTable)
{
    const LineFormat format = guessLineFormat(text, !options.column && !options.header);
    ListSource source{[=](const RowSink &sink) { splitLines(text, format, sink); }, text.size()};
    if (format.delimiter == u',' || format.delimiter == u';')
        source.delimiter = format.delimiter;
    const bool isTabular = format.style == LineFormat::Style::Plain || format.style == LineFormat::Style::Delimited;
    settleColumns(source, {}, options, namedAsTable && isTabular);
    return source;
}

ListSource sourceOfJson(QStringView text, const JsonShape &shape, const ReadOptions &options)
{
    ListSource source{[=](const RowSink &sink) { splitJson(text, shape, sink); }, text.size()};
    QStringList keys;
    std::ignore = sampleRows([&](const RowSink &sink) { keys = splitJson(text, shape, sink); });
    // Only an array of arrays can have a header, as other columns are named by their keys.
    if (!shape.tuples && keys.isEmpty())
        keys += QString();
    settleColumns(source, keys, options, false);
    return source;
}

/// JSON can write any letter with a backslash.
bool isPlainAscii(QStringView text)
{
    return std::ranges::all_of(text, [](QChar each) { return each.unicode() < 128 && each != u'\\'; });
}

/// Takes the bytes over, so that a large file is not held twice while its dictionary grows.
ReadResult readBytes(QByteArray bytes, const ReadOptions &options, bool namedAsTable, Progress &progress)
{
    if (const auto problem = problemWithBytes(bytes, options))
        return *problem;
    const DecodedText decoded = decode(bytes, options.encoding);
    bytes.clear();

    const bool isJson = looksLikeJson(decoded.text);
    const std::optional<JsonShape> shape = isJson ? shapeOfJson(decoded.text, progress) : std::nullopt;
    if (isJson && !shape)
        return progress.cancelled ? ReadProblem::Cancelled : ReadProblem::BadJson;
    const ListSource source =
        shape ? sourceOfJson(decoded.text, *shape, options) : sourceOfLines(decoded.text, options, namedAsTable);

    const bool isEnglish = options.language.isEmpty() && isPlainAscii(decoded.text); // This saves a pass.
    ReadResult result = buildList(source, isEnglish ? "en" : options.language, progress);
    if (auto *list = std::get_if<WordList>(&result)) {
        list->report.used.encoding = decoded.encoding;
        list->report.columns = source.columns.firstCells;
        if (!list->report.columns.isEmpty()) {
            list->report.used.column = source.columns.word;
            list->report.used.header = !source.columns.header.isEmpty();
        }
    }
    return result;
}

} // namespace

int ReadReport::skippedCount() const
{
    return std::accumulate(skipped.begin(), skipped.end(), 0);
}

ReadResult readListFile(const QString &path, const ReadOptions &options, Progress &progress)
{
    try {
        auto loaded = loadBytes(path, options, progress);
        if (const auto *problem = std::get_if<ReadProblem>(&loaded))
            return *problem;
        const bool namedAsTable =
            path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
        return readBytes(std::get<QByteArray>(std::move(loaded)), options, namedAsTable, progress);
    } catch (const std::bad_alloc &) {
        return ReadProblem::TooLarge;
    }
}

ReadResult readList(const QByteArray &bytes, const ReadOptions &options, Progress &progress)
{
    try {
        return readBytes(bytes, options, false, progress);
    } catch (const std::bad_alloc &) {
        return ReadProblem::TooLarge;
    }
}

} // namespace wordle
