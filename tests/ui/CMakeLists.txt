wordle_tests(ui USES wordle_ui)

# The same program again, taking the branches of the other systems, so that their faults show here.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(system macos windows)
        add_test(NAME ui/as_${system} COMMAND test_ui)
        set_tests_properties(ui/as_${system} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;WORDLE_TEST_AS=${system}"
                             TIMEOUT 600)
    endforeach()
endif()
