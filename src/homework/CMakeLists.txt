wordle_library(homework USES wordle_core)
