#pragma once

#include <QString>

#include <cstdint>

namespace wordle {

struct JsonToken {
    enum class Kind : std::uint8_t { OpenArray, OpenObject, Close, Key, Text, Other, End, Damage };

    Kind kind;
    QString text; ///< Of a key or a value. Other is a number; true, false and null have no text.
};

/// Reads JSON piece by piece, which QJsonDocument cannot: it knows no lines, sorts keys and holds all in memory.
/// It forgives what lists copied from programs have: single quotes, bare keys, comments, a last comma and
/// the fence of a chat's code block.
class JsonTokens
{
public:
    explicit JsonTokens(QStringView text) : m_text(text) {}

    /// Brackets are balanced and no deeper than maxJsonDepth, and keys stand only in objects; or else comes Damage.
    JsonToken next();

    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] qsizetype offset() const { return m_at; }

private:
    void passGaps();
    JsonToken readBracket();
    JsonToken readQuoted();
    JsonToken readBare();

    QStringView m_text;
    qsizetype m_at = 0;
    int m_line = 1;
    QString m_closers; ///< The brackets still to come, the innermost last.
    bool m_afterKey = false;
};

} // namespace wordle
