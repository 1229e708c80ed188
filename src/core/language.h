#pragma once

#include <QList>
#include <QStringList>

namespace wordle {

/// How a language's text becomes tiles, and where its letters lie on a keyboard. All of it is lower case.
struct Language {
    QString tag;
    QString alphabet;      ///< Letters that are tiles of their own, in alphabetical order.
    QString accented;      ///< Other letters that are usual in its words. They help to recognise it.
    bool ignoresAccents;   ///< Whether an accent is dropped from a letter that is not in the alphabet.
    QString keyboard;      ///< The usual rows, with a space between them.
    QStringList sameAs;    ///< A letter, then the tiles that it counts as: "œoe".
    QStringList capitals;  ///< A letter, then a capital that is not Unicode's default: "iİ".
    QString rare;          ///< Letters above that are rare in it, or likelier to be of another language.
    QStringList hallmarks; ///< Groups of letters in which a borrowed letter is at home.
    QStringList articles;  ///< What a vocabulary list puts before a word: "der", "l'", "to".
};

/// Every language that we know, in the order that settles a tie in recognition.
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
