# Writes down what each folder links, directly or through others. src/ adds each folder after those that it uses.
get_directory_property(paths DIRECTORY "${PROJECT_SOURCE_DIR}/src" SUBDIRECTORIES)
set(script "")
foreach(path IN LISTS paths)
    get_filename_component(folder "${path}" NAME)
    get_directory_property(targets DIRECTORY "${path}" BUILDSYSTEM_TARGETS)
    list(GET targets 0 target)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    set(links_${folder} ${folder})
    foreach(library IN LISTS libraries)
        if(library MATCHES "^wordle_([a-z]+)$")
            list(APPEND links_${folder} ${links_${CMAKE_MATCH_1}})
        endif()
    endforeach()
    string(APPEND script "set(links_${folder} ${links_${folder}})\n")
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/links.cmake" "${script}")

add_test(NAME project/layers
         COMMAND ${CMAKE_COMMAND} "-DSOURCES=${PROJECT_SOURCE_DIR}/src" "-DLINKS=${CMAKE_CURRENT_BINARY_DIR}/links.cmake"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
add_test(NAME project/translations
         COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake")
