find_package(Qt6 REQUIRED COMPONENTS Test)

# Makes the current folder the program test_NAME, and each of its NAME_test.cpp files a CTest test.
# One program for a folder lets a unity build read Qt's headers once.
function(wordle_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources})
    target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(test_${name} PRIVATE Qt6::Test ${arg_USES})
    target_compile_definitions(test_${name} PRIVATE WORDLE_SHARED_DIR="${WORDLE_SHARED_DIR}"
                               WORDLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite "${source}" NAME_WE)
        add_test(NAME ${name}/${suite} COMMAND test_${name} ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
    endforeach()
endfunction()

foreach(folder core wordlist coach review homework storage model ui cli app project fuzz benchmarks)
    add_subdirectory(${folder})
endforeach()
