# Reviews as a player reads them: the coach, the built-in words and the wording together, without the window.
wordle_tests(review USES wordle_coach wordle_wordlist)
target_sources(test_review PRIVATE "${PROJECT_SOURCE_DIR}/src/ui/text/review_text.cpp"
               "${PROJECT_SOURCE_DIR}/src/ui/text/review_text_boards.cpp")
