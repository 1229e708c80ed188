set(CMAKE_AUTOUIC ON)
wordle_library(ui USES wordle_model Qt6::Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS "${resources}/icons/*.png" "${resources}/licenses/*.txt")
qt_add_resources(wordle_ui pictures_and_licences PREFIX / BASE "${resources}" FILES ${files})
qt_add_resources(wordle_ui own_licence PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")

# The file picker opens on the samples, which an installed game has near it too.
file(COPY "${resources}/samples" DESTINATION "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
file(GLOB qt_catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/qt/*.ts")
qt_add_translations(wordle_ui TS_FILES ${catalogues} ${qt_catalogues} RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)

# Qt 6.4's own update target sees only this library's files, and cannot keep the English catalogue to plurals.
set(english "${PROJECT_SOURCE_DIR}/translations/wordle_en.ts")
list(REMOVE_ITEM catalogues "${english}")
set(lupdate Qt6::lupdate -no-obsolete -locations none "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/forms")
add_custom_target(update-translations VERBATIM COMMAND ${lupdate} -ts ${catalogues}
                  COMMAND ${lupdate} -pluralonly -ts "${english}")
