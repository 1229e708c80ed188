#pragma once

#include "core/language.h"

namespace wordle {

/// The language whose letters explain these words best, or the unknown language. Any case will do.
[[nodiscard]] const Language &recogniseLanguage(const QStringList &words);

} // namespace wordle
