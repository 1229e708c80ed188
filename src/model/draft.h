#pragma once

#include "core/word.h"

namespace wordle {

/// The row that is being typed. A blank is an empty letter.
class Draft
{
public:
    Draft() = default;
    Draft(const Language &language, int length) : m_language(&language), m_length(length) {}

    /// Takes one code point. A mark joins the letter before it, and in a full row a letter fills the first blank.
    void type(const QString &sign);
    void addBlank();
    void erase();
    void clear() { m_letters.clear(); }

    [[nodiscard]] const Word &letters() const { return m_letters; }
    [[nodiscard]] bool hasBlank() const { return m_letters.contains(Letter()); }

private:
    const Language *m_language = &unknownLanguage();
    int m_length = 0;
    Word m_letters;
};

} // namespace wordle
