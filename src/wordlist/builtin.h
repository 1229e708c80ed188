#pragma once

#include "core/dictionary.h"

namespace wordle {

constexpr int minBuiltinLength = 4;
constexpr int maxBuiltinLength = 8;

/// The tags of the languages that have built-in lists, English first.
[[nodiscard]] QStringList builtinLanguages();
/// Unlike builtinLanguages(), it reads no language's file, and so does not slow the launch.
[[nodiscard]] bool isBuiltinLanguage(const QString &tag);

// Each of these reads its list anew, for one length or for `anyLength`. A list that we do not have is empty.

/// The possible secrets, with their meanings. Seeds and daily puzzles depend on their indices.
[[nodiscard]] DictionaryPtr builtinSecrets(const QString &tag, int length);

/// Every allowed guess, the more familiar first. Spanish has two such runs: headwords, then inflected forms.
[[nodiscard]] DictionaryPtr builtinGuesses(const QString &tag, int length);

/// Guesses that the coach never suggests: slurs, vulgar words and mere names.
[[nodiscard]] DictionaryPtr builtinNeverHinted(const QString &tag);

/// The milder of those, which the solver names when no other word fits. Only English has any.
[[nodiscard]] DictionaryPtr builtinLastResort(const QString &tag);

/// The guesses of one length that most speakers know, the more familiar first.
[[nodiscard]] DictionaryPtr builtinEveryday(const QString &tag, int length);

/// The secrets of one length and the other words that a player would expect as one, the more familiar first.
[[nodiscard]] DictionaryPtr builtinLikely(const QString &tag, int length);

/// What a secret or an everyday guess means. An inflected form gives its base word, a colon and that word's meaning.
[[nodiscard]] QString builtinMeaning(const QString &tag, const Word &word);

/// The spelling that this meaning belongs to, since "pêche" and "péché" are one word on the board.
[[nodiscard]] QString builtinHeadword(const QString &tag, const Word &word);

} // namespace wordle
