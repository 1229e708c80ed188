#pragma once

#include "core/language.h"

namespace wordle {

/// The language whose letters explain these words best, or the unknown language. Any case will do.
[[nodiscard]] const Language &recogniseLanguage(const QStringList &words);

/// Whether these words could be of the language: hardly any has a letter that it does not write.
[[nodiscard]] bool lettersFit(const QStringList &words, const Language &language);

} // namespace wordle
