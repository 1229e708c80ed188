# Each NAME_fuzz.cpp is a libFuzzer target. To run one:
#   CXX=clang++ cmake -B build/fuzz -G Ninja -DWORDLE_FUZZ=ON -DCMAKE_UNITY_BUILD=ON
#   cmake --build build/fuzz --target word_list_fuzz
#   build/fuzz/bin/word_list_fuzz -max_total_time=900 -dict=tests/fuzz/word_list.dict CORPUS_FOLDER
option(WORDLE_FUZZ "Build the fuzz targets with libFuzzer, ASan and UBSan; needs clang" OFF)

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
set(parsers wordle_core wordle_wordlist wordle_homework wordle_storage)

if(NOT WORDLE_FUZZ)
    # Still compiled, so that they are linted and keep up with the code.
    add_library(fuzz_sources OBJECT ${targets})
    set_target_properties(fuzz_sources PROPERTIES UNITY_BUILD OFF AUTOMOC OFF)
    target_include_directories(fuzz_sources PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz_sources PRIVATE ${parsers})
    return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "WORDLE_FUZZ needs clang.")
endif()

set(checks -g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
foreach(library IN LISTS parsers)
    target_compile_options(${library} PUBLIC ${checks} -fsanitize=fuzzer-no-link)
    target_link_options(${library} INTERFACE ${checks})
endforeach()

foreach(source IN LISTS targets)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${parsers})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
