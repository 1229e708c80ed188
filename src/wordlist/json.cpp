#include "wordlist/cells.h"
#include "wordlist/json_values.h"
#include "wordlist/steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

/// A line such as "[Animals]", "[x] crane" or "list = [1, 2, 3]" starts neither JSON nor a script.
bool looksLikeCode(const QString &text)
{
    static const QRegularExpression start(
        R"((?(DEFINE)(?<gap>(?:[\s\x{FEFF}]|(?://|#|```|import |from |["']use ).*+|/\*[\s\S]*?\*/|"""[\s\S]*?""")*+)))"
        R"(\A(?&gap)(?:\[\s*+(?:["'\[{]|//|\]\s*$|[-\d.]+\s*,|$)|\{\s*+(?:["'}]|//|\w+\s*:|$)))"
        R"(|(?:\A(?&gap)|\n(?:export|const|let|var) )(?:[\w.:<>| \[\]]{1,80}=|export default)\s*+(?:[\w. ]{1,40}\()?)"
        R"((?:[\[({](?&gap))+(?:["'`]|(?<=[{\s])\w+\s*:))");
    return start.match(text.left(maxUnbrokenBytes)).hasMatch();
}

QStringList namesOfArrays(const JsonValue &value)
{
    if (value.isArray())
        return value.items.empty() ? QStringList() : QStringList(value.key);
    QStringList names;
    for (const JsonValue &member : value.items)
        names += namesOfArrays(member);
    return names;
}

/// Only names tell: "words" beside "answers", or "allowed" beside "words". "animals" and "fruit" are both secrets.
QStringList namesOfGuesses(const QStringList &names)
{
    static const QRegularExpression secrets("(?i)^(?!no[nt]).*(answer|solution|secret|target).*");
    static const QRegularExpression others("^(?!" + secrets.pattern() + ')');
    static const QRegularExpression guesses("(?i)guess|allow|valid|accept|herring|dictionary|^no[nt].?(ans|sol)");
    const QStringList found = names.filter(names.indexOf(secrets) >= 0 ? others : guesses);
    const bool isThesaurus = names.size() > 20; // Its keys are any words.
    return found == names || isThesaurus ? QStringList() : found;
}

/// [["crane", "a bird"], ["slate", "a rock"]]
bool holdsTuples(const JsonValue &array)
{
    constexpr std::size_t longestTuple = 16;
    const auto isTuple = [&array](const JsonValue &item) {
        return item.isArray() && item.items.size() == array.items[0].items.size() &&
               item.items.size() <= longestTuple && std::ranges::all_of(item.items, &JsonValue::isText);
    };
    return array.items.size() > 1 && std::ranges::all_of(array.items, isTuple);
}

/// Objects become rows, with a column for each key.
class JsonRows
{
public:
    QList<Row> rows;
    QStringList keys;

    explicit JsonRows(const JsonValue &file)
    {
        const auto hasName = [](const JsonValue &value) { return !value.key.isEmpty(); };
        if (file.items.size() > 1 && std::ranges::none_of(file.items, hasName)) {
            addArray(file); // JSON Lines.
            return;
        }
        m_guesses = namesOfGuesses(namesOfArrays(file));
        for (const JsonValue &value : file.items) {
            // {"crane": {"meaning": …}, "slate": {"meaning": …}}
            if (value.isObject() && value.items.size() > 1 && std::ranges::all_of(value.items, &JsonValue::isObject)) {
                for (const JsonValue &member : value.items)
                    addRecord(member, member.key);
            } else {
                addMember(value, !namesOfArrays(value).isEmpty());
            }
        }
    }

private:
    void add(Row row)
    {
        row.offset = rows.size();
        if (!row.cells.isEmpty())
            rows += std::move(row);
    }

    /// The first value under a key fills that key's cell.
    void put(Row &row, const QString &key, const QString &text)
    {
        if (!keys.contains(key) && keys.size() < maxListColumns)
            keys += key;
        const qsizetype column = keys.indexOf(key);
        if (column < 0 || text.isEmpty())
            return;
        row.cells.resize(std::max(row.cells.size(), column + 1));
        if (row.cells[column].isEmpty())
            row.cells[column] = text;
    }

    void addArray(const JsonValue &array, const QString &column = {})
    {
        const bool isTable = holdsTuples(array);
        for (const JsonValue &item : array.items) {
            Row row{item.line};
            if (isTable)
                std::ranges::transform(item.items, std::back_inserter(row.cells), &JsonValue::text);
            else if (item.isArray())
                addArray(item, column);
            else if (item.isObject())
                addRecord(item);
            else
                put(row, column, item.text);
            add(row);
        }
    }

    void addRecord(const JsonValue &object, const QString &word = {})
    {
        Row row{object.line};
        if (!word.isEmpty())
            put(row, {}, word);
        fill(row, object, {});
        add(row);
    }

    /// A value counts however deep it lies. But "words": […] holds more rows.
    void fill(Row &row, const JsonValue &value, const QString &key)
    {
        if (value.isText())
            put(row, key, value.text);
        else if (value.isArray() && labelOf(key) == Label::Word)
            addArray(value, key);
        else
            for (const JsonValue &item : value.items)
                fill(row, item, value.isArray() ? key : item.key);
    }

    /// An object that is not a row wraps arrays, beside which it may have a title; or it maps words to meanings.
    void addMember(const JsonValue &value, bool isWrapper)
    {
        if (value.isArray()) {
            const qsizetype first = rows.size();
            addArray(value);
            for (qsizetype row = first; row < rows.size() && m_guesses.contains(value.key); ++row)
                rows[row].kind = Row::Kind::GuessOnly;
        } else if (value.isObject()) {
            for (const JsonValue &member : value.items)
                addMember(member, isWrapper);
        } else {
            keys.resize(std::max<qsizetype>(keys.size(), isWrapper ? 0 : 1)); // The first pair is no header.
            add({value.line, 0, isWrapper ? Row::Kind::Heading : Row::Kind::Entry, {value.key, value.text}});
        }
    }

    QStringList m_guesses; ///< The names of the arrays whose words are guesses only.
};

} // namespace

std::optional<Table> readJson(const QString &text)
{
    if (!looksLikeCode(text))
        return std::nullopt;
    const JsonRows json(JsonValue{.items = parseJsonOrScript(text)});
    const auto split = [rows = json.rows](const RowSink &sink) { std::ignore = std::ranges::all_of(rows, sink); };
    return Table{split, json.rows.size(), json.keys};
}

} // namespace wordle
