wordle_tests(model USES wordle_model)
