wordle_tests(coach USES wordle_coach)
