file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(wordle-cli ${sources})
target_link_libraries(wordle-cli PRIVATE wordle_commandline wordle_coach wordle_homework wordle_wordlist)
