#pragma once

#include "core/word.h"

#include <functional>
#include <optional>

// Someone whose keyboard lacks ä or ß types ae or ss, and so has more letters than the row has tiles.
namespace wordle {

using WordTest = std::function<bool(const Word &)>;

/// The rows of that length that the letters can stand for.
[[nodiscard]] QList<Word> contractions(const Word &typed, int length, const Language &language);

/// The only one of those rows or, among several, the only word.
[[nodiscard]] std::optional<Word> onlyCandidate(QList<Word> rows, const WordTest &isWord);

} // namespace wordle
