# CPack reads this before each kind of package, to learn which components go into it.
list(SUBLIST CPACK_INSTALL_CMAKE_PROJECTS 0 2 project)
if(CPACK_GENERATOR STREQUAL "DEB")
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${project} deb /)
    set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/repack-deb.cmake")
else()
    set(CPACK_INSTALL_CMAKE_PROJECTS ${project} archive /)
endif()
