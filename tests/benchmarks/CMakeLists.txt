# Programs that measure. CTest does not run them.
add_executable(fill_history fill_history.cpp)
target_link_libraries(fill_history PRIVATE wordle_storage wordle_wordlist)
add_executable(coach_games coach_games.cpp)
target_include_directories(coach_games PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(coach_games PRIVATE wordle_coach wordle_wordlist)
add_executable(boards_games boards_games.cpp)
target_link_libraries(boards_games PRIVATE wordle_coach wordle_wordlist)

# The yardsticks: speed is stated as a ratio to these, so that figures compare between machines.
add_executable(scalar-feedback yardsticks/scalar-feedback.cpp)
if(NOT MSVC)
    target_compile_options(scalar-feedback PRIVATE -O2) # The unit S is defined at this level.
endif()
add_executable(empty-window yardsticks/empty-window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

find_package(X11 QUIET)
if(X11_FOUND AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(first-paint yardsticks/first-paint.cpp)
    target_link_libraries(first-paint PRIVATE X11::X11)
endif()
