#pragma once

#include "core/language.h"

namespace wordle {

/// The language of a sample of a list's entries: by their letters and, where those cannot tell, by the words
/// themselves. Entries that are words in no language are passed over.
[[nodiscard]] const Language &languageOfList(QStringList sample);

} // namespace wordle
