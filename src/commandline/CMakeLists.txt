wordle_library(commandline USES wordle_core)
