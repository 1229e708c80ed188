#pragma once

#include <QString>

#include <vector>

namespace wordle {

/// A value in JSON or in a script. Unlike QJsonValue it knows its line, and keeps members in the file's order.
struct JsonValue {
    enum class Kind : std::uint8_t { Text, Array, Object };

    Kind kind = Kind::Text;
    int line = 0;
    QString key; ///< Its name in an object, or the variable that a script gives it to.
    QString text;
    std::vector<JsonValue> items;

    [[nodiscard]] bool isText() const { return kind == Kind::Text; }
    [[nodiscard]] bool isArray() const { return kind == Kind::Array; }
    [[nodiscard]] bool isObject() const { return kind == Kind::Object; }
};

/// The outermost values. A script gives the arrays and objects that it assigns or exports, of which only the quoted
/// strings count; so does JSON with a last comma or single quotes. Throws a ReadProblem.
[[nodiscard]] std::vector<JsonValue> parseJsonOrScript(const QString &text);

} // namespace wordle
