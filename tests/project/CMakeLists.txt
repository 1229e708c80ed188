add_test(NAME project/layers COMMAND ${CMAKE_COMMAND} "-DSOURCES=${PROJECT_SOURCE_DIR}/src" -P
                                     "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
add_test(NAME project/translations
         COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" -P
                 "${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake")
