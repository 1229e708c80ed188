wordle_tests(storage USES wordle_storage)
