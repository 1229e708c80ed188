#include "wordlist/formats/json_values.h"

#include "wordlist/word_list.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <sstream>

namespace wordle {
namespace {

using Kind = JsonValue::Kind;

/// Builds values from a parser's events. The lower-case names are those that nlohmann's parser calls.
struct ValueBuilder {
    std::function<int()> currentLine;
    JsonValue file;
    QList<JsonValue *> open{&file}; ///< The innermost last.
    QString nextKey;
    int count = 0;

    bool add(const QString &text, Kind kind = Kind::Text)
    {
        if (++count > maxJsonValues)
            throw ReadProblem::TooLarge;
        if (kind != Kind::Text && open.size() > maxJsonDepth)
            throw ReadProblem::BadJson;
        JsonValue &value = open.back()->items.emplace_back();
        value = {kind, currentLine(), std::exchange(nextKey, {}), text};
        if (kind != Kind::Text)
            open += &value;
        return true;
    }

    bool string(const std::string &text) { return add(QString::fromStdString(text)); }
    bool key(const std::string &text)
    {
        nextKey = QString::fromStdString(text);
        return !nextKey.isNull();
    }
    bool number_integer(qint64 number) { return add(QString::number(number)); }
    bool number_unsigned(quint64 number) { return add(QString::number(number)); }
    bool number_float(double /*number*/, const std::string &text) { return string(text); }
    bool boolean(bool /*value*/) { return add({}); }
    bool null() { return add({}); }
    bool binary(const auto & /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return add({}, Kind::Object); }
    bool start_array(std::size_t /*size*/) { return add({}, Kind::Array); }
    bool end_object() { return end_array(); }
    bool end_array() { return open.takeLast() != nullptr; }
    bool parse_error(const auto &.../*details*/) { return false; }
};

/// Makes a function that gives the line of an offset in the text. Offsets must be asked for in order.
auto lineCounter(auto text)
{
    return [text, counted = qsizetype(0), line = 1](qsizetype offset) mutable {
        const qsizetype from = std::exchange(counted, std::max(counted, offset));
        return line += int(std::count(text.begin() + from, text.begin() + counted, u'\n'));
    };
}

/// Empty if the text is not JSON.
std::vector<JsonValue> parseJson(const std::string &text)
{
    std::istringstream stream(text);
    auto lineAt = lineCounter(std::string_view(text));
    ValueBuilder builder{[&] { return lineAt(stream.tellg()); }};
    while (!(stream >> std::ws).eof())
        if (!nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, false))
            return {};
    return std::move(builder.file.items);
}

/// A script's escapes are nearly those of JSON.
QString unescaped(QString text)
{
    if (!text.contains(u'\\'))
        return text;
    const auto json = nlohmann::json::parse('"' + text.replace("\\'", "'").toStdString() + '"', nullptr, false);
    return json.is_string() ? QString::fromStdString(json.get<std::string>()) : text;
}

std::vector<JsonValue> parseScript(const QString &text)
{
    static const QRegularExpression token(
        R"((?://|#|```).*|/\*[\s\S]*?(?:\*/|\z)|"""[\s\S]*?(?:"""|\z))" // Comments, fences and Python's docstrings.
        R"(|(?<quote>["'`])(?<text>(?:(?!\k<quote>)[^\\\n]|\\.)*+)\k<quote>?(?<colon>\s*+:)?)"
        R"(|(?<start>(?<=^|\n)\h*+|\b(?:(?<name>\w++)\h*+(?::[\w\h\[\]<>,|]{1,60})?=|default)\s*+(?:[\w. ]{1,40}\(\s*+(?=[\[{]))?)?)"
        R"((?<open>[\[({])|(?<close>[\])}])|\b(?<key>\w++)\h*+:)");
    auto lineAt = lineCounter(QStringView(text));
    QRegularExpressionMatch match;
    ValueBuilder builder{[&] { return lineAt(match.capturedEnd()); }};
    QString closers;
    for (auto tokens = token.globalMatch(text); tokens.hasNext();) {
        match = tokens.next();
        const auto has = [&match](const char *part) { return match.capturedStart(part) >= 0; };
        if (closers.isEmpty() && !has("start"))
            continue;
        if (!builder.nextKey.isNull() && (has("close") || has("key") || has("colon")))
            builder.add({}); // The last key had a value that is no string.
        if (has("open")) {
            builder.nextKey += match.captured("name");
            builder.add({}, match.captured("open") == "{" ? Kind::Object : Kind::Array);
            closers += match.captured("open").replace('[', ']').replace('(', ')').replace('{', '}');
        } else if (has("close")) {
            if (!closers.endsWith(match.captured("close")))
                throw ReadProblem::BadJson;
            closers.chop(1);
            builder.end_array();
        } else if (has("key") || has("colon")) {
            builder.nextKey = match.captured("key") + unescaped(match.captured("text"));
        } else if (has("text")) {
            if (builder.nextKey.isNull())
                builder.open.back()->kind = Kind::Array; // Python writes a set in braces.
            builder.add(unescaped(match.captured("text")));
        }
    }
    if (!closers.isEmpty())
        throw ReadProblem::BadJson;
    return std::move(builder.file.items);
}

} // namespace

std::vector<JsonValue> parseJsonOrScript(const QString &text)
{
    std::vector<JsonValue> values = parseJson(text.toStdString());
    return values.empty() ? parseScript(text) : std::move(values);
}

} // namespace wordle
