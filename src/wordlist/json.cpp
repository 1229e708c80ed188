#include "wordlist/json.h"

#include "wordlist/cells.h"
#include "wordlist/json_tokens.h"
#include "wordlist/word_list.h"

#include <QHash>
#include <QRegularExpression>

namespace wordle {
namespace {

using Token = JsonToken::Kind;

constexpr int longestTuple = 16;

/// Where the first bracket is, or -1. A line such as "[Animals]" or "[x] crane" does not start JSON.
qsizetype startOfJson(QStringView text)
{
    static const QRegularExpression start(
        R"(^[\s\x{FEFF}]*+(?:(?://|#|```).*+\s++)*+(?:[\w.: \[\]]{1,80}=\s*+)?)"
        R"(\K(?:\[\s*+(?:["'\[{]|//|\]\s*$|[-\d.]+\s*,|$)|\{\s*+(?:["'}]|//|\w+\s*:|$)))");
    return start.match(text.left(maxUnbrokenBytes).toString()).capturedStart();
}

/// Gives the rows of JSON that is known to be whole.
class JsonSplitter
{
public:
    JsonSplitter(QStringView text, const JsonShape &shape, const RowSink &sink)
        : m_tokens(text.sliced(shape.start)), m_shape(shape), m_sink(sink),
          m_linesAbove(int(text.first(shape.start).count(u'\n')))
    {
    }

    QStringList run()
    {
        for (JsonToken token = next(); token.kind != Token::End; token = next()) {
            if (token.kind == Token::OpenArray)
                readArray(m_shape.manyRoots);
            else if (m_shape.manyRoots)
                readRecord(newRow());
            else
                readMembers();
        }
        return m_keys;
    }

private:
    JsonToken next() { return m_stopped ? JsonToken{Token::End} : m_tokens.next(); }

    /// The next token inside the brackets that are open.
    bool nextInside(JsonToken &token)
    {
        token = next();
        return token.kind != Token::Close && token.kind != Token::End;
    }

    [[nodiscard]] Row newRow() const { return {m_linesAbove + m_tokens.line(), m_tokens.offset()}; }

    void send(const Row &row)
    {
        if (!m_stopped && !row.cells.isEmpty())
            m_stopped = !m_sink(row);
    }

    void put(Row &row, const QString &key, const QString &text)
    {
        if (!m_columns.contains(key) && m_keys.size() < maxListColumns) {
            m_columns.insert(key, m_keys.size());
            m_keys += key;
        }
        const qsizetype column = m_columns.value(key, -1);
        if (column < 0 || text.isEmpty())
            return;
        row.cells.resize(std::max(row.cells.size(), column + 1));
        if (row.cells[column].isEmpty())
            row.cells[column] = text;
    }

    /// Each value is a row of its own in the column `key`, unless the array is one row.
    void readArray(bool isInner, const QString &key = {})
    {
        Row tuple = newRow();
        for (JsonToken token; nextInside(token);) {
            if (token.kind == Token::OpenArray) {
                readArray(true, key);
            } else if (token.kind == Token::OpenObject) {
                readRecord(newRow());
            } else if (isInner && m_shape.tuples) {
                tuple.cells += token.text;
            } else {
                Row row = newRow();
                put(row, key, token.text);
                send(row);
            }
        }
        send(tuple);
    }

    void readRecord(Row row)
    {
        fillRecord(row, {});
        send(row);
    }

    /// The first value under each key fills that key's cell, however deep it lies. But "words": […] holds more rows.
    void fillRecord(Row &row, QString key)
    {
        for (JsonToken token; nextInside(token);) {
            if (token.kind == Token::Key)
                key = token.text;
            else if (token.kind == Token::OpenArray && labelOf(key) == Label::Word)
                readArray(false, key);
            else if (token.kind == Token::OpenArray || token.kind == Token::OpenObject)
                fillRecord(row, key);
            else
                put(row, key, token.text);
        }
    }

    /// An object that is not a row: a wrapper around arrays, or a dictionary from words to meanings.
    void readMembers()
    {
        for (JsonToken key; nextInside(key);) {
            Row row = newRow();
            const JsonToken value = next();
            if (value.kind == Token::OpenArray) {
                readArray(false);
            } else if (value.kind != Token::OpenObject) {
                row.kind = m_shape.hasArrays ? Row::Kind::Heading : Row::Kind::Entry;
                row.cells = {key.text, value.text};
                send(row);
            } else if (m_shape.keyed) {
                put(row, {}, key.text);
                readRecord(row);
            } else {
                readMembers();
            }
        }
    }

    JsonTokens m_tokens;
    const JsonShape &m_shape;
    const RowSink &m_sink;
    int m_linesAbove;
    bool m_stopped = false;
    QStringList m_keys;
    QHash<QString, qsizetype> m_columns;
};

/// Counts what decides a shape, token by token.
struct JsonCensus {
    QList<Token> open;
    int roots = 0;
    int arrays = 0;
    int rootMembers = 0;
    int objectsAtRoot = 0; ///< Members of the root that are objects.
    int innerArrays = 0;
    int values = 0; ///< Since the last bracket.
    int tupleSize = 0;
    bool tuplesDiffer = false;

    void count(Token token)
    {
        if (token == Token::OpenArray || token == Token::OpenObject) {
            roots += open.isEmpty() ? 1 : 0;
            arrays += token == Token::OpenArray ? 1 : 0;
            objectsAtRoot += token == Token::OpenObject && open.size() == 1 && open[0] == Token::OpenObject ? 1 : 0;
            open += token;
            values = 0;
        } else if (token == Token::Close) {
            if (open.takeLast() == Token::OpenArray && values > 0 &&
                (open.isEmpty() || open.last() == Token::OpenArray)) {
                tuplesDiffer = tuplesDiffer || (innerArrays++ > 0 && values != tupleSize);
                tupleSize = values;
            }
            values = 0;
        } else if (token == Token::Key) {
            rootMembers += open.size() == 1 ? 1 : 0;
        } else {
            ++values;
        }
    }
};

} // namespace

bool looksLikeJson(QStringView text)
{
    return startOfJson(text) >= 0;
}

std::optional<JsonShape> shapeOfJson(QStringView text, const Progress &progress)
{
    const qsizetype start = startOfJson(text);
    JsonTokens tokens(text.sliced(start));
    JsonCensus census;
    for (Token token = tokens.next().kind; token != Token::End; token = tokens.next().kind) {
        if (token == Token::Damage || progress.cancelled)
            return std::nullopt;
        census.count(token);
    }
    return JsonShape{.start = start,
                     .hasArrays = census.arrays > 0,
                     .manyRoots = census.roots > 1,
                     .keyed = census.rootMembers > 1 && census.objectsAtRoot == census.rootMembers,
                     .tuples = census.innerArrays > 1 && !census.tuplesDiffer && census.tupleSize <= longestTuple};
}

QStringList splitJson(QStringView text, const JsonShape &shape, const RowSink &sink)
{
    return JsonSplitter(text, shape, sink).run();
}

} // namespace wordle
