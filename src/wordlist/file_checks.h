#pragma once

#include "wordlist/word_list.h"

namespace wordle {

/// The file's bytes. What cannot be a list by its kind, its size or its first bytes is refused before the rest is read.
[[nodiscard]] std::variant<QByteArray, ReadProblem> loadBytes(const QString &path, const ReadOptions &options,
                                                              Progress &progress);

/// Why these bytes cannot be a list, as far as that shows without decoding them all.
[[nodiscard]] std::optional<ReadProblem> problemWithBytes(QByteArrayView bytes, const ReadOptions &options);

} // namespace wordle
