# Install rules and packages. Each system's folder says where things go and which packages to make.
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB notices CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/licenses/*.txt")
file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright" LIMIT_COUNT 1)

set(CPACK_PACKAGE_VENDOR "The desktop ${WORDLE_DISPLAY_NAME} contributors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# The tags of the interface's languages.
set(translations "${PROJECT_SOURCE_DIR}/translations")
file(GLOB languages CONFIGURE_DEPENDS RELATIVE "${translations}" "${translations}/wordle_*.ts")
list(TRANSFORM languages REPLACE "^wordle_(.+)[.]ts$" [[\1]])

set(where_the_source_is "comes from the same place as this package.")
if(WORDLE_SOURCE_URL)
    set(where_the_source_is "is at ${WORDLE_SOURCE_URL}")
endif()
configure_file(licenses/source.txt.in source.txt @ONLY)

# Qt's own catalogues for those languages. It has none for some, and names others with a country, as in pt_BR.
function(find_qt_catalogues result)
    set(source "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
    if(QT_HOST_PATH)
        set(source "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    endif()
    list(TRANSFORM languages REPLACE ".+" "${source}/qtbase_\\0[._]*" OUTPUT_VARIABLE patterns)
    file(GLOB catalogues ${patterns})
    if(NOT catalogues) # Packaging then fails on this name. A plain build needs none.
        set(catalogues "${source}/qtbase_en.qm")
    endif()
    set(${result} ${catalogues} PARENT_SCOPE)
endfunction()

# For Windows and macOS, which carry Qt: its translations, and the notices that its licences ask for.
function(install_qt_data translations_dir licenses_dir)
    find_qt_catalogues(catalogues)
    install(FILES ${catalogues} DESTINATION "${translations_dir}")
    configure_file(licenses/qt.txt.in qt.txt @ONLY)

    # Qt's binaries come without the notices of the code inside them. This is where its installer puts the source.
    set(WORDLE_QT_SOURCE "${QT6_INSTALL_PREFIX}/../Src/qtbase" CACHE PATH "The source of the qtbase that is shipped")
    find_package(Python3 QUIET)
    set(third_party "${CMAKE_CURRENT_BINARY_DIR}/qt-third-party.txt")
    install(CODE "execute_process(COMMAND [[${Python3_EXECUTABLE}]] [[${CMAKE_CURRENT_SOURCE_DIR}/licenses/collect.py]]
                  [[${WORDLE_QT_SOURCE}]] ${Qt6_VERSION} [[${third_party}]] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.txt" "${third_party}" licenses/LGPL-3.0.txt licenses/GPL-3.0.txt
            DESTINATION "${licenses_dir}")
endfunction()

# The game draws its own style and reads only PNG pictures, so it needs just the system's plugin and SQLite's.
function(install_qt_plugins plugins_dir platform_plugin sqlite_plugin)
    set(source "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
    install(FILES "${source}/platforms/${platform_plugin}" DESTINATION "${plugins_dir}/platforms")
    install(FILES "${source}/sqldrivers/${sqlite_plugin}" DESTINATION "${plugins_dir}/sqldrivers")
endfunction()

# For the packages that carry the other libraries too: their notices, from where vcpkg puts them.
cmake_path(GET WORDLE_zip_INCLUDE PARENT_PATH libraries_prefix)
function(install_library_notices licenses_dir)
    install(FILES licenses/libraries.txt DESTINATION "${licenses_dir}")
    foreach(name hunspell libzip nlohmann-json uchardet zlib)
        install(FILES "${libraries_prefix}/share/${name}/copyright" DESTINATION "${licenses_dir}" RENAME ${name}.txt)
    endforeach()
    # On macOS, vcpkg may leave iconv to the system.
    install(FILES "${libraries_prefix}/share/libiconv/copyright" DESTINATION "${licenses_dir}" RENAME iconv.txt OPTIONAL)
endfunction()

# Further arguments go to install().
function(install_game_data samples_dir licenses_dir)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/samples/" DESTINATION "${samples_dir}" ${ARGN})
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${licenses_dir}" RENAME wordle.txt ${ARGN})
    install(FILES ${notices} "${CMAKE_CURRENT_BINARY_DIR}/source.txt" DESTINATION "${licenses_dir}" ${ARGN})
endfunction()

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()
include(CPack)
