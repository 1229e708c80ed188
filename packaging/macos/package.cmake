# An app bundle that carries Qt, in a disk image.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(bundle "${WORDLE_DISPLAY_NAME}.app")
set(resources "${bundle}/Contents/Resources")

list(JOIN languages "</string> <string>" localizations)
# CMake fills in the remaining ${...} fields when it makes the bundle.
configure_file("${here}/Info.plist.in" Info.plist.in @ONLY)
set_target_properties(wordle PROPERTIES
    OUTPUT_NAME "${WORDLE_DISPLAY_NAME}"
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist.in")
set_target_properties(wordle wordle-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

install(TARGETS wordle BUNDLE DESTINATION .)
install(TARGETS wordle-cli RUNTIME DESTINATION "${bundle}/Contents/MacOS")
install_game_data("${resources}/samples" "${resources}/licenses")
install_qt_plugins("${bundle}/Contents/PlugIns" libqcocoa.dylib libqsqlite.dylib)
install_qt_data("${resources}/translations" "${resources}/licenses")
install_library_notices("${resources}/licenses")
install(FILES "${icons}/wordle.icns" "${here}/qt.conf" DESTINATION "${resources}")

# This comes last, as the signature covers every file. It is an ad hoc one, the least that Apple silicon runs.
# macdeployqt brings the frameworks that the programs and those plugins link.
install(CODE "
    set(app \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${bundle}\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${app}\" -no-plugins
                            \"-executable=\${app}/Contents/MacOS/wordle-cli\" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND codesign --force --deep --sign - \"\${app}\" COMMAND_ERROR_IS_FATAL ANY)
")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME wordle-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME "${WORDLE_DISPLAY_NAME}")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
