wordle_library(model USES wordle_wordlist wordle_coach wordle_homework wordle_storage Qt6::Concurrent)
