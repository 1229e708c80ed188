#pragma once

#include <QList>
#include <QStringList>

namespace wordle {

/// How a language's text becomes tiles, how it is recognised, and where its letters lie on a keyboard. Each is read
/// from a file in resources/words, which docs/languages.md describes. All but the name is lower case.
struct Language {
    QString tag;
    QString alphabet;                 ///< Letters that are tiles of their own, in alphabetical order.
    QString accented;                 ///< Other letters that are usual in its words. They help to recognise it.
    bool ignoresAccents;              ///< Whether an accent is dropped from a letter that is not in the alphabet.
    QString keyboard;                 ///< The usual rows, with a space between them.
    QStringList sameAs;               ///< A letter, then the tiles that it counts as: "œoe".
    QStringList capitals;             ///< A letter, then a capital that is not Unicode's default: "iİ".
    QString rare;                     ///< Those of its letters that are rare, or suggest another language.
    QStringList nativeSequences;      ///< Where a foreign-looking letter is normal: Spanish "güe".
    QStringList articles;             ///< What a vocabulary list puts before a word: "der", "l'", "to".
    QString name;                     ///< In the language itself: "Deutsch".
    QStringList otherTags;            ///< Tags that also mean it.
    QStringList digraphs;             ///< Pairs of letters that share a tile: "ij".
    QStringList finalForms;           ///< A letter, then its shape at the end of a word.
    QStringList punctuated;           ///< Groups of letters with punctuation among them that takes no tile: "l·l".
    bool splitsSyllables = false;     ///< Whether a syllable is taken apart into its letters, as in Korean.
    QStringList distinctiveSequences; ///< If set, a list must have some of these to be recognised by its letters.
    QString commonWords;              ///< With a space between them. They identify a list where letters cannot.
    QStringList spelledOut;           ///< A letter, then the two that stand for it on a keyboard without it: "äae".
    int rank = 0;                     ///< Orders the languages, from 1.
};

/// Every language that we know, by rank, which settles a tie in recognition.
[[nodiscard]] const QList<Language> &languages();

/// The language tagged "und", in which every letter is its own.
[[nodiscard]] const Language &unknownLanguage();

/// Takes "es", "es-MX" or "es_MX". A tag that we do not know gives the unknown language.
[[nodiscard]] const Language &languageFor(const QString &tag);

/// Whether someone has named a language that we do not know, and should be told.
[[nodiscard]] inline bool isUnknownTag(const QString &tag)
{
    return !tag.isEmpty() && tag != unknownLanguage().tag && languageFor(tag).tag == unknownLanguage().tag;
}

} // namespace wordle
