wordle_tests(cli USES wordle_homework)
add_dependencies(test_cli wordle-cli)
target_compile_definitions(test_cli PRIVATE WORDLE_CLI="$<TARGET_FILE:wordle-cli>")
