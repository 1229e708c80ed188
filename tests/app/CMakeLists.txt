# These start the built game. All but the first need an X server of their own, and so run on Linux only.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR CMAKE_CROSSCOMPILING)
    message(STATUS "The tests of the built game are skipped: they need Python on the system that runs it")
    return()
endif()

set(scripts arguments)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND scripts playing killing history speech speech_together)
endif()
foreach(script IN LISTS scripts)
    add_test(NAME app/${script} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}_test.py")
    # These type into a real window, and a busy machine drops keys.
    set_tests_properties(app/${script} PROPERTIES ENVIRONMENT "WORDLE=$<TARGET_FILE:wordle>" TIMEOUT 600 RUN_SERIAL ON)
endforeach()

if(speech IN_LIST scripts AND DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
    message(STATUS "The speech tests are disabled: this Qt was built without its bridge to screen readers")
    set_tests_properties(app/speech app/speech_together PROPERTIES DISABLED ON)
endif()
