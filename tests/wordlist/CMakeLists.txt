wordle_tests(wordlist USES wordle_wordlist)
