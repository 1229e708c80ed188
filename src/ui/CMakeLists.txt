set(CMAKE_AUTOUIC ON)
wordle_library(ui USES wordle_model Qt6::Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS "${resources}/icons/*.png" "${resources}/licenses/*.txt")
qt_add_resources(wordle_ui pictures_and_licences PREFIX / BASE "${resources}" FILES ${files})
qt_add_resources(wordle_ui own_licence PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")

# The file picker opens on the samples, which an installed game has near it too.
file(COPY "${resources}/samples" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name "${catalogue}" NAME_WE)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${compiled}" DEPENDS "${catalogue}" VERBATIM
                       COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${compiled}")
    list(APPEND compiled_catalogues "${compiled}")
endforeach()
qt_add_resources(wordle_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_catalogues})

add_custom_target(update-translations VERBATIM
                  COMMAND Qt6::lupdate -no-obsolete -locations none "${PROJECT_SOURCE_DIR}/src"
                          "${PROJECT_SOURCE_DIR}/forms" -ts "${PROJECT_SOURCE_DIR}/translations/wordle_es.ts"
                          "${PROJECT_SOURCE_DIR}/translations/wordle_fr.ts"
                          "${PROJECT_SOURCE_DIR}/translations/wordle_de.ts"
                  COMMAND Qt6::lupdate -no-obsolete -locations none -pluralonly "${PROJECT_SOURCE_DIR}/src"
                          -ts "${PROJECT_SOURCE_DIR}/translations/wordle_en.ts")
