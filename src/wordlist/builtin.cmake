# Compiles in every folder of resources/words that has secrets.
set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB dailies CONFIGURE_DEPENDS "${resources}/words/*/secrets-5.txt")
foreach(daily IN LISTS dailies)
    get_filename_component(folder "${daily}" DIRECTORY)
    get_filename_component(tag "${folder}" NAME)
    file(GLOB lists CONFIGURE_DEPENDS "${folder}/*.txt")
    list(REMOVE_ITEM lists "${daily}")
    qt_add_resources(wordle_wordlist words_${tag} PREFIX / BASE "${resources}" OPTIONS --threshold 0 FILES ${lists})
endforeach()

# The five-letter secrets are left uncompressed, because most launches read them before the first paint.
qt_add_resources(wordle_wordlist dailies PREFIX / BASE "${resources}" OPTIONS --no-compress FILES ${dailies})
