wordle_tests(ui USES wordle_ui)
