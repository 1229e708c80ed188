#pragma once

#include "core/language.h"

namespace wordle {

/// The language whose letters explain these words best, or the unknown language. Any case will do.
[[nodiscard]] const Language &recogniseLanguage(const QStringList &words);

/// Whether these words could be of the language: few have letters that it lacks, or accents that it would drop.
[[nodiscard]] bool lettersSuit(const QStringList &words, const Language &language);

} // namespace wordle
