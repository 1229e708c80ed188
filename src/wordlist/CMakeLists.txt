wordle_library(wordlist USES wordle_core)

# Debian and vcpkg have no CMake package in common for the C libraries, so each is found by a header and a file.
function(use_library name header)
    find_path(WORDLE_${name}_INCLUDE ${header} PATH_SUFFIXES ${name} REQUIRED)
    find_library(WORDLE_${name}_LIBRARY NAMES ${name} ${ARGN} REQUIRED)
    target_include_directories(wordle_wordlist SYSTEM PUBLIC "${WORDLE_${name}_INCLUDE}")
    target_link_libraries(wordle_wordlist PRIVATE "${WORDLE_${name}_LIBRARY}")
endfunction()
use_library(hunspell hunspell.h hunspell-1.7)
use_library(uchardet uchardet.h)
use_library(zip zip.h)

find_package(Iconv REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(ZLIB REQUIRED) # For a static libzip.
target_link_libraries(wordle_wordlist PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json ZLIB::ZLIB)

# Compiles in every folder of resources/words that has secrets. They are one resource, since a launch reads the index of
# each, and those of many would lie far apart in the program.
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB dailies CONFIGURE_DEPENDS "${resources}/words/*/secrets-5.txt")
list(TRANSFORM dailies REPLACE "secrets-5[.]txt$" "*.txt" OUTPUT_VARIABLE patterns)
file(GLOB lists CONFIGURE_DEPENDS ${patterns})
list(REMOVE_ITEM lists ${dailies})
qt_add_resources(wordle_wordlist words PREFIX / BASE "${resources}" OPTIONS --threshold 0 FILES ${lists})

# The five-letter secrets are left uncompressed, because most launches read them before the first paint.
qt_add_resources(wordle_wordlist dailies PREFIX / BASE "${resources}" OPTIONS --no-compress FILES ${dailies})
