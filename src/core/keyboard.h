#pragma once

#include "core/word.h"

namespace wordle {

/// Rows of keys that can spell the secret and give nothing of it away: the language's usual rows and digraphs, and
/// the list's other letters if the secret needs any.
/// `latinLayout` is qwerty, azerty, qwertz or alphabetical; other names change nothing.
[[nodiscard]] QList<Word> keyboardRows(const Language &language, const QList<Letter> &listLetters, const Word &secret,
                                       const QString &latinLayout);

/// The language for a secret that a player has typed: the preferred one if it fits, or else another that does.
[[nodiscard]] const Language &languageForSecret(const QString &secret, const Language &preferred);

} // namespace wordle
