#pragma once

#include <QStringList>

namespace wordle {

[[nodiscard]] bool isFilled(QStringView cell);

/// Trimmed, and without the empty ones.
[[nodiscard]] QStringList filledCells(QStringList cells);

/// A cell's text without a bullet or number before it, quotes around it, or a comment after it.
[[nodiscard]] QString textIn(QStringView cell);

/// The text of a meaning, on one line.
[[nodiscard]] QString meaningIn(QStringView cell);

/// The start of a cell or a row, on one line, for a report.
[[nodiscard]] QString shortened(QStringView text);

/// Removes the HTML, sound tags and cloze marks of flash cards, and the addresses of links in Markdown.
[[nodiscard]] QString withoutMarkup(QStringView cell);

/// What a vocabulary list writes for one word.
struct Entry {
    QString word;          ///< "Hund". It is still a phrase if the cell held one.
    QString written;       ///< "der Hund (m.)", or empty if that is only the word.
    QString article;       ///< "der", in lower case.
    bool isPhrase = false; ///< The word is the letters of a phrase.
    bool isBare = false;   ///< The cell was letters alone, so it need not be searched again.
};

/// Leaves out markup, notes, alternatives after a slash, and one of these articles.
[[nodiscard]] Entry entryIn(QStringView cell, const QStringList &articles);

/// "icecream" for "ice cream", and likewise for hyphens and apostrophes. Empty for anything but such a phrase.
[[nodiscard]] QString lettersOfPhrase(QStringView text);

/// The articles of all languages, for use until a list's language is known.
[[nodiscard]] const QStringList &allArticles();

/// For a list whose language is not known yet: "cel·la" is a word if it turns out to be Catalan.
[[nodiscard]] bool isWordOfAnyLanguage(const QString &entry);

[[nodiscard]] bool isOnlyLetters(QStringView text);      ///< Letters and their marks, and nothing else.
[[nodiscard]] bool holdsWord(QStringView cell);          ///< One word of two letters or more, by itself.
[[nodiscard]] bool holdsEntry(QStringView cell);         ///< One word, perhaps with an article or notes.
[[nodiscard]] bool holdsAnnotatedWord(QStringView cell); ///< One word, with an article or notes.
[[nodiscard]] bool holdsGrammar(QStringView cell); ///< Only parts of speech, levels or endings: "verb, A2", "-en".
[[nodiscard]] bool holdsPronunciation(QStringView cell); ///< Only that: "UK [ˈkændl]".
[[nodiscard]] bool holdsText(QStringView cell);          ///< Mostly letters, unlike a number, a date or a code.
[[nodiscard]] bool holdsNumber(QStringView cell);
[[nodiscard]] bool startsWithCapital(QStringView cell);

} // namespace wordle
