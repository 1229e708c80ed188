# The usual layout below any prefix, and a .deb, both with the system's Qt; and an archive that carries its own.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(share "${CMAKE_INSTALL_DATADIR}")

# A Qt outside the system's folders must still be found once the programs are installed.
set_target_properties(wordle wordle-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
                      INSTALL_RPATH [[$ORIGIN/../lib/wordle]])
install(TARGETS wordle wordle-cli)
install_game_data("${share}/wordle/samples" "${share}/wordle/licenses")
# This one is only headers, and so is compiled in.
install(FILES /usr/share/doc/nlohmann-json3-dev/copyright DESTINATION "${share}/wordle/licenses"
        RENAME nlohmann-json.txt OPTIONAL)

string(TIMESTAMP release_date "%Y-%m-%d" UTC)
configure_file("${here}/wordle.metainfo.xml.in" ${WORDLE_APP_ID}.metainfo.xml @ONLY)
# The menu entry names the program by its full path, since a fresh account has no ~/.local/bin on its PATH.
# The prefix is known only when installing.
install(CODE "
    set(WORDLE_DISPLAY_NAME [[${WORDLE_DISPLAY_NAME}]])
    set(WORDLE_APP_ID ${WORDLE_APP_ID})
    get_filename_component(program [[${CMAKE_INSTALL_BINDIR}/wordle]] ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
    configure_file([[${here}/wordle.desktop.in]] [[${made}/${WORDLE_APP_ID}.desktop]] @ONLY)
")
install(FILES "${made}/${WORDLE_APP_ID}.desktop" DESTINATION "${share}/applications")
install(FILES "${here}/wordle-mime.xml" DESTINATION "${share}/mime/packages" RENAME ${WORDLE_APP_ID}.xml)
install(FILES "${made}/${WORDLE_APP_ID}.metainfo.xml" DESTINATION "${share}/metainfo")

install(FILES "${icons}/wordle.svg" DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME ${WORDLE_APP_ID}.svg)
foreach(size 16 32 48 64 128 256)
    install(FILES "${icons}/wordle-${size}.png" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps"
            RENAME ${WORDLE_APP_ID}.png)
endforeach()

function(install_compressed name destination)
    configure_file("${here}/${name}.in" ${name} @ONLY)
    execute_process(COMMAND gzip -9 --no-name --keep --force "${made}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${made}/${name}.gz" DESTINATION "${destination}")
endfunction()

set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@wordle.example>"
    CACHE STRING "The maintainer that the .deb names")
string(TIMESTAMP build_date "%a, %d %b %Y 00:00:00 +0000" UTC)
install_compressed(wordle.6 "${CMAKE_INSTALL_MANDIR}/man6")
install_compressed(wordle-cli.1 "${CMAKE_INSTALL_MANDIR}/man1")
install_compressed(changelog "${share}/doc/wordle")

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" license)
configure_file("${here}/copyright.in" copyright @ONLY)
install(FILES "${made}/copyright" DESTINATION "${share}/doc/wordle")

# Debian 12 has only libzip4 and Debian 13 only libzip5, so the .deb brings the one that it was built with.
set(in_deb COMPONENT deb EXCLUDE_FROM_ALL)
file(REAL_PATH "${WORDLE_zip_LIBRARY}" libzip)
string(REGEX MATCH "libzip[.]so[.]([0-9]+)" libzip_name "${libzip}")
install(FILES "${libzip}" DESTINATION lib/wordle RENAME "${libzip_name}" ${in_deb})
install(FILES "/usr/share/doc/libzip${CMAKE_MATCH_1}/copyright" DESTINATION "${share}/wordle/licenses"
        RENAME libzip.txt ${in_deb})

# The archive is one flat folder, like the zip for Windows.
set(in_archive COMPONENT archive EXCLUDE_FROM_ALL)
install(TARGETS wordle wordle-cli DESTINATION . ${in_archive})
install_game_data(samples licenses ${in_archive})
install(FILES qt.conf "${icons}/wordle.svg" DESTINATION . ${in_archive})
find_qt_catalogues(archive_extras)
install(FILES ${archive_extras} DESTINATION translations ${in_archive})
# The game uses no OpenGL, but without the plugin for EGL, Qt draws no title bar on Wayland.
foreach(plugin platforms/libqxcb platforms/libqwayland-generic sqldrivers/libqsqlite
        platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin
        wayland-decoration-client/libbradient wayland-shell-integration/libxdg-shell
        wayland-graphics-integration-client/libqt-plugin-wayland-egl)
    cmake_path(GET plugin PARENT_PATH kind)
    set(file "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.so")
    install(FILES "${file}" DESTINATION plugins/${kind} ${in_archive})
    list(APPEND archive_extras "${file}")
endforeach()
list(APPEND archive_extras /usr/include/nlohmann/json.hpp)
configure_file("${here}/archive.cmake.in" archive.cmake @ONLY)
install(SCRIPT "${made}/archive.cmake" ${in_archive})

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PROJECT_CONFIG_FILE "${here}/cpack-contents.cmake")
set(CPACK_PACKAGE_FILE_NAME wordle-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" would mean /usr/games, which is not on every PATH.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "word-guessing game for any word list")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Guess the secret word in a few tries, alone or with a friend, in fifteen
languages or with a word list of your own. It has a daily puzzle, statistics
and a coach, and works offline.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so the linker's view misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
# These two tell file managers that the game opens .wordle files.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", shared-mime-info, desktop-file-utils")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
