wordle_library(call USES wordle_core)
