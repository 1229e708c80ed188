#pragma once

#include "core/language.h"

namespace wordle {

/// What one tile holds: a letter as a reader sees it, in lower case, without the accents that its language ignores.
using Letter = QString;
using Word = QList<Letter>;

constexpr int minLength = 2;
constexpr int maxLength = 15;
constexpr int anyLength = 0;

/// The most UTF-16 units in a word's spelling, however many combining marks its letters carry.
constexpr int maxSpelling = 64;

/// The form in which words are kept: lower case by the language's rules, NFC, accents as written.
[[nodiscard]] QString toSpelling(const QString &text, const Language &language);

/// Upper case, with one capital for each letter: ß stays ß.
[[nodiscard]] QString toCapitals(const QString &text, const Language &language);

[[nodiscard]] Word toWord(const QString &text, const Language &language);

/// What a tile shows: its capital or, on the last tile of a row, its final form if it has one.
[[nodiscard]] QString shownLetter(const Letter &letter, bool endsWord, const Language &language);

/// What a full row shows, as text.
[[nodiscard]] QString shownWord(const Word &word, const Language &language);

/// Whether the text is letters, with their combining marks, and nothing else.
[[nodiscard]] bool isLetters(const QString &text);

/// Like isLetters(text), but also allows the punctuation that this language writes inside a word.
[[nodiscard]] bool isLetters(const QString &text, const Language &language);

/// Whether the text can be a secret: letters alone, and neither too few nor too many.
[[nodiscard]] bool isPlayable(const QString &text, const Language &language);

} // namespace wordle
