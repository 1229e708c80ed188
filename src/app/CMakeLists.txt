add_executable(wordle main.cpp arguments.cpp arguments.h console.cpp console.h)
target_link_libraries(wordle PRIVATE wordle_call wordle_ui)
