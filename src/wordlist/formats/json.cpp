#include "wordlist/cells.h"
#include "wordlist/formats/json_values.h"
#include "wordlist/labels.h"
#include "wordlist/steps.h"

#include <QRegularExpression>

#include <algorithm>

namespace wordle {
namespace {

/// A line such as "[Animals]", "[x] crane" or "list = [1, 2, 3]" starts neither JSON nor a script.
bool looksLikeCode(const QString &text)
{
    // The pattern is slow to compile, and cannot match without a bracket.
    const QString head = text.left(maxUnbrokenBytes);
    if (!head.contains(u'[') && !head.contains(u'{') && !head.contains(u'('))
        return false;
    static const QRegularExpression start(
        R"((?(DEFINE)(?<gap>(?:[\s\x{FEFF}]|(?://|#|```|import |from |["']use ).*+|/\*[\s\S]*?\*/|"""[\s\S]*?""")*+)))"
        R"(\A(?&gap)(?:\[\s*+(?:["'\[{]|//|\]\s*$|[-\d.]+\s*,|$)|\{\s*+(?:["'}]|//|\w+\s*:|$)))"
        R"(|(?:\A(?&gap)|\n(?:export|const|let|var) )(?:[\w.:<>| \[\]]{1,80}=|export default)\s*+(?:[\w. ]{1,40}\()?)"
        R"((?:[\[({](?&gap))+(?:["'`]|(?<=[{\s])\w+\s*:))");
    return start.match(head).hasMatch();
}

/// "answers": {"5": […], "6": […]} is one list, sorted by length.
bool isSortedByLength(const JsonValue &value)
{
    const auto isOneLength = [](const JsonValue &member) { return member.isArray() && member.key.toInt() > 0; };
    return !value.key.isEmpty() && !value.items.empty() && std::ranges::all_of(value.items, isOneLength);
}

QStringList namesOfArrays(const JsonValue &value)
{
    if (value.isArray() || isSortedByLength(value))
        return value.items.empty() ? QStringList() : QStringList(value.key);
    QStringList names;
    for (const JsonValue &member : value.items)
        names += namesOfArrays(member);
    return names;
}

/// Picks the arrays of further guesses by their names: "words" beside "answers", or "allowed" beside "words".
/// With names such as "animals" and "fruit", all are secrets.
QStringList namesOfGuesses(const QStringList &names)
{
    // As in WORD_SOLUTIONS and validWords, but not in Resolutions or Halloween.
    static const QString wordStart = R"((?:(?<!\pL)|(?-i:(?<=\p{Ll})(?=\p{Lu}))))";
    static const QRegularExpression secrets("(?i)^(?!no[nt]).*(answer|" + wordStart + "(solution|secret|target)).*");
    static const QRegularExpression others("^(?!" + secrets.pattern() + ')');
    static const QRegularExpression guesses("(?i)guess|" + wordStart +
                                            "(allow|valid|accept|herring|dictionary)|^no[nt].?(ans|sol)");
    const QStringList found = names.filter(names.indexOf(secrets) >= 0 ? others : guesses);
    // With this many arrays, the keys are headwords, and one that reads "answer" says nothing of the others.
    constexpr qsizetype maxNamedLists = 20;
    const bool isThesaurus = names.size() > maxNamedLists;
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
struct JsonRows {
    QStringList guessNames; ///< Of the arrays whose words are guesses only.
    QList<Row> rows;
    QStringList keys;

    void add(Row row)
    {
        row.offset = rows.size();
        if (!row.cells.isEmpty())
            rows += std::move(row);
    }

    /// The first text under a key fills that key's cell.
    void put(Row &row, const QString &key, const QString &text)
    {
        if (!keys.contains(key) && keys.size() < maxListColumns)
            keys += key;
        if (const int column = int(keys.indexOf(key)); column >= 0 && !text.isEmpty() && row.cell(column).isEmpty()) {
            row.cells.resize(std::max<qsizetype>(row.cells.size(), column + 1));
            row.cells[column] = text;
        }
    }

    /// Puts the texts of a value, at any depth, into the row. An array named like "words" makes rows of its own.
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

    void addArray(const JsonValue &array, const QString &key = {})
    {
        const bool isTable = holdsTuples(array);
        for (const JsonValue &item : array.items) {
            Row row{item.line};
            if (isTable)
                std::ranges::transform(item.items, std::back_inserter(row.cells), &JsonValue::text);
            else if (item.isArray())
                addArray(item, key);
            else
                fill(row, item, key);
            add(row);
        }
    }

    /// If the file has arrays (`isWrapper`), a text beside them is a title. Otherwise each key is a word, and its text
    /// is the meaning.
    void addMember(const JsonValue &value, bool isWrapper)
    {
        const qsizetype first = rows.size();
        if (value.isArray()) {
            addArray(value);
        } else if (value.isObject()) {
            for (const JsonValue &member : value.items)
                addMember(member, isWrapper);
        } else if (isWrapper) {
            add({value.line, 0, {value.key, value.text}, SkipReason::Heading});
        } else {
            keys.resize(std::max<qsizetype>(keys.size(), 1)); // The first pair is no header.
            add({value.line, 0, {value.key, value.text}});
        }
        for (qsizetype row = first; row < rows.size() && guessNames.contains(value.key); ++row)
            rows[row].isGuess = true;
    }

    void addOutermost(const JsonValue &value)
    {
        if (!value.isObject() || value.items.size() < 2 || !std::ranges::all_of(value.items, &JsonValue::isObject) ||
            std::ranges::all_of(value.items, isSortedByLength)) {
            addMember(value, !namesOfArrays(value).isEmpty());
            return;
        }
        for (const JsonValue &member : value.items) { // {"crane": {"meaning": …}, "slate": {"meaning": …}}
            Row row{member.line};
            put(row, {}, member.key);
            fill(row, member, {});
            add(row);
        }
    }
};

} // namespace

std::optional<Table> readJson(const QString &text)
{
    if (!looksLikeCode(text))
        return std::nullopt;
    const JsonValue file{.items = parseJsonOrScript(text)};
    JsonRows json{namesOfGuesses(namesOfArrays(file))};
    if (file.items.size() > 1 && std::ranges::all_of(file.items, &QString::isEmpty, &JsonValue::key))
        json.addArray(file); // JSON Lines.
    else
        for (const JsonValue &value : file.items)
            json.addOutermost(value);
    const auto forEachRow = [rows = json.rows](const RowSink &sink) { std::ignore = std::ranges::all_of(rows, sink); };
    return Table{.forEachRow = forEachRow, .size = json.rows.size(), .keys = json.keys, .isDeclared = true};
}

} // namespace wordle
