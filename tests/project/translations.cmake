# Fails if the sources have a string that a catalogue does not translate.
file(GLOB catalogues "${ROOT}/translations/wordle_*.ts")
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE ".*wordle_(.+)\\.ts$" "\\1" language "${catalogue}")
    set(copy "${CMAKE_CURRENT_BINARY_DIR}/wordle_${language}.ts")
    file(COPY_FILE "${catalogue}" "${copy}")
    set(only "")
    if(language STREQUAL "en")
        set(only -pluralonly)
    endif()
    execute_process(COMMAND "${LUPDATE}" -silent -no-obsolete ${only} "${ROOT}/src" "${ROOT}/forms" -ts "${copy}"
                    ERROR_VARIABLE warnings
                    COMMAND_ERROR_IS_FATAL ANY)
    if(warnings MATCHES "unknown namespace") # The string would be filed under a context that is never looked up.
        message(SEND_ERROR "${warnings}")
    endif()
    file(STRINGS "${copy}" gaps REGEX "type=\"unfinished\"|<translation></translation>|<numerusform></numerusform>")
    if(gaps)
        message(SEND_ERROR "wordle_${language}.ts is not complete. See translations/README.md.")
    endif()
endforeach()
