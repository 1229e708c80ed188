#pragma once

#include "cli/console.h"
#include "wordlist/word_list.h"

namespace wordle::cli {

/// Reads a list as the game does. Throws a Failure that names the file and the cause.
[[nodiscard]] WordList loadList(const QString &path, const ReadOptions &options = {});

/// The list, which also accepts the words of --guesses FILE if that is given.
[[nodiscard]] WordList withGuesses(WordList list, const CommandLine &commandLine);

/// The tag given with --builtin, which must be that of a built-in list.
[[nodiscard]] QString builtinTag(const CommandLine &commandLine);

/// The tag given with --language, or nothing, which leaves the language to be recognised.
[[nodiscard]] QString languageTag(const CommandLine &commandLine);

} // namespace wordle::cli
