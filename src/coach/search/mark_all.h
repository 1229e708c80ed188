#pragma once

#include "coach/search/word_set.h"

#include <variant>

namespace wordle::coach {

/// A matrix of marks, in the smallest integer type that fits the word length: smaller cells vectorise better.
using Cells = std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>>;

[[nodiscard]] std::size_t bytesPerCell(int length);

enum class RowsAre : std::uint8_t { Secrets, Guesses };

/// Marks every guess against every secret. Each row starts `stride` cells after the one before.
void markAll(const WordSet &rows, const WordSet &columns, RowsAre role, std::size_t stride, Cells &cells);

} // namespace wordle::coach
