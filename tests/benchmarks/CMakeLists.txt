# Programs that measure. CTest does not run them.
add_executable(fill_history fill_history.cpp)
target_link_libraries(fill_history PRIVATE wordle_storage wordle_wordlist)
