add_executable(wordle main.cpp arguments.cpp arguments.h console.cpp console.h unix_signals.cpp unix_signals.h)
target_link_libraries(wordle PRIVATE wordle_commandline wordle_ui)
