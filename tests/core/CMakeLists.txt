wordle_tests(core USES wordle_core)
