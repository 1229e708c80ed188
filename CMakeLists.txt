cmake_minimum_required(VERSION 3.22)
project(wordle VERSION 2.0.0 DESCRIPTION "A word-guessing game for any word list" LANGUAGES CXX)

# The name that players see. File names and stored data do not depend on it.
set(WORDLE_DISPLAY_NAME "Wordle")
set(WORDLE_APP_ID "org.desktopwordle.wordle")

option(BUILD_TESTING "Build the tests" ON)
option(WORDLE_WERROR "Treat warnings as errors" OFF)
option(WORDLE_MUST_SPEAK "Refuse a Qt with which screen readers would not hear the moves" OFF)
set(WORDLE_SOURCE_URL "" CACHE STRING "Where this version's source can be had, for About and the notices")
set(WORDLE_SHARED_DIR "" CACHE PATH "A folder whose data/ holds outside word lists; tests that need it skip without")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS "${PROJECT_SOURCE_DIR}/forms")

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Sql Widgets LinguistTools)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

if((WIN32 OR APPLE) AND Qt6_VERSION VERSION_LESS 6.8)
    set(silence "With Qt ${Qt6_VERSION}, screen readers on this system will not hear the moves. That needs Qt 6.8.")
    if(WORDLE_MUST_SPEAK)
        message(FATAL_ERROR "${silence}")
    endif()
    message(WARNING "${silence}")
endif()
if(APPLE AND Qt6_VERSION VERSION_LESS 6.9.2)
    message(WARNING "With Xcode 26 or later, Qt ${Qt6_VERSION} will fail to link for want of AGL. Use Qt 6.9.2 or later.")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /wd4244 /wd4267 $<$<BOOL:${WORDLE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${WORDLE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It guesses from a function's signature alone, and so suspects every look-up in the table of languages.
    add_compile_options(-Wno-dangling-reference)
endif()
add_compile_definitions(WORDLE_DISPLAY_NAME="${WORDLE_DISPLAY_NAME}" WORDLE_VERSION="${PROJECT_VERSION}"
                        WORDLE_APP_ID="${WORDLE_APP_ID}" WORDLE_SOURCE_URL="${WORDLE_SOURCE_URL}")

# Makes the current folder the static library wordle_NAME. USES lists what it may include.
function(wordle_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(wordle_${name} STATIC ${sources})
    target_include_directories(wordle_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(wordle_${name} PUBLIC ${arg_USES})
endfunction()

add_subdirectory(src)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(packaging)
