#pragma once

#include "cli/console.h"
#include "wordlist/word_list.h"

namespace wordle::cli {

/// The options that every command with a list takes: those with a value, and those without.
[[nodiscard]] QStringList readingOptions();
[[nodiscard]] QStringList readingFlags();

/// Reads a list as the game does, by those options. Throws a Failure that names the file and the cause.
[[nodiscard]] WordList loadSecrets(const QString &path, const CommandLine &commandLine);

/// The list, which also accepts the words of --guesses FILE if that is given.
[[nodiscard]] WordList withGuesses(WordList list, const CommandLine &commandLine);

/// The tag given with --builtin, which must be that of a built-in list.
[[nodiscard]] QString builtinTag(const CommandLine &commandLine);

} // namespace wordle::cli
