#pragma once

#include <QString>

// The words by which a list says what a column or a note is, in the languages that we know.

namespace wordle {

enum class Label : std::uint8_t {
    None,
    Word,
    Meaning,
    Language,
    Note,   ///< An example or a remark, which serves as the meaning if there is no other.
    Detail, ///< A number, a topic, a word class or a pronunciation, which never does.
};

/// What this cell would say of its column if it were in a header.
[[nodiscard]] Label labelOf(QStringView cell);

/// Whether this label is as likely to be an entry of a class's list, such as "answer".
[[nodiscard]] bool isEverydayLabel(QStringView cell);

/// A pattern for a word class or a gender, written out: "noun", "commun", "Adjektiv". It ignores case.
[[nodiscard]] const QString &wordClassPattern();

} // namespace wordle
