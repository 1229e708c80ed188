#pragma once

#include "core/language.h"

namespace wordle {

/// For a list whose language is not known yet: "cel·la" is a word if it turns out to be Catalan.
[[nodiscard]] bool isWordOfAnyLanguage(const QString &entry);

/// The language of a sample of a list's words: by their letters and, where those cannot tell, by the words themselves.
[[nodiscard]] const Language &languageOfList(const QStringList &sample);

} // namespace wordle
