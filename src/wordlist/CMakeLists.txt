wordle_library(wordlist USES wordle_core)

# Left uncompressed, so that start-up reads only the pages that it needs.
file(GLOB lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/words/??/*.txt")
qt_add_resources(wordle_wordlist words PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" OPTIONS --no-compress
                 FILES ${lists})
