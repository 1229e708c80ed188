wordle_tests(homework USES wordle_homework)
