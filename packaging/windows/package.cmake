# One flat folder, as an installer and as a zip. Qt's files are listed here and not left to windeployqt,
# which cannot run in a cross-build: this way the packages tried under Wine are laid out like the released ones.
set(here "${CMAKE_CURRENT_LIST_DIR}")

set_target_properties(wordle PROPERTIES WIN32_EXECUTABLE ON)
foreach(program wordle wordle-cli)
    configure_file("${here}/wordle.rc.in" ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    if(MSVC)
        target_link_options(${program} PRIVATE /MANIFEST:NO) # The .rc file brings ours.
    endif()
endforeach()

install(TARGETS wordle wordle-cli RUNTIME DESTINATION .)
install_game_data(samples licenses)
install_qt_data(translations licenses)
install(FILES qt.conf DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Concurrent Qt6::Core Qt6::Gui Qt6::Sql Qt6::Widgets RUNTIME DESTINATION .)
install_library_notices(licenses)
file(GLOB other_libraries "${libraries_prefix}/bin/*.dll")
install(FILES ${other_libraries} DESTINATION .)
install_qt_plugins(plugins qwindows.dll qsqlite.dll)

if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
else()
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_dir)
    foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
        find_file(WORDLE_DLL_${library} ${library}.dll HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} "${compiler_dir}"
                  NO_CMAKE_FIND_ROOT_PATH)
        install(FILES "${WORDLE_DLL_${library}}" DESTINATION .)
        # Debug symbols are nine tenths of their size.
        install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" \"\${CMAKE_INSTALL_PREFIX}/${library}.dll\")")
    endforeach()
    # The notices of those three, as Debian's cross-compiler has them.
    foreach(package gcc-mingw-w64-base mingw-w64-common)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses RENAME ${package}.txt OPTIONAL)
    endforeach()
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME wordle-${PROJECT_VERSION}-windows-x64)
set(CPACK_NSIS_PACKAGE_NAME "${WORDLE_DISPLAY_NAME}")
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY ${WORDLE_APP_ID})
cmake_path(NATIVE_PATH icons native_icons)
set(CPACK_WORDLE_ICONS "${native_icons}")

# The installer speaks the interface's languages, which NSIS knows by name. The first serves for all others.
set(nsis_names ar=Arabic da=Danish de=German es=Spanish fi=Finnish fr=French hr=Croatian it=Italian nl=Dutch
    pl=Polish pt=PortugueseBR ru=Russian sv=Swedish tr=Turkish)
set(CPACK_WORDLE_LANGUAGES "!insertmacro MUI_LANGUAGE English")
foreach(language IN LISTS languages)
    if(";${nsis_names}" MATCHES ";${language}=([A-Za-z]+)")
        string(APPEND CPACK_WORDLE_LANGUAGES "\n!insertmacro MUI_LANGUAGE ${CMAKE_MATCH_1}")
    elseif(NOT language STREQUAL "en")
        message(WARNING "The installer will not speak '${language}' until its name is in nsis_names.")
    endif()
endforeach()

# CPack looks for NSIS.template.in here before it takes its own.
set(CMAKE_MODULE_PATH "${here}")
