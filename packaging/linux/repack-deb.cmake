# Both programs hold the word lists. Only xz's highest level looks back far enough to store them once, and CPack
# cannot ask for it.
set(unpacked "${CPACK_TOPLEVEL_DIRECTORY}/repack")
execute_process(COMMAND dpkg-deb --raw-extract "${CPACK_PACKAGE_FILES}" "${unpacked}" COMMAND_ERROR_IS_FATAL ANY)
# CPack would run ldconfig for our private libzip, which is none of its business.
file(REMOVE "${unpacked}/DEBIAN/postinst" "${unpacked}/DEBIAN/postrm")
execute_process(COMMAND dpkg-deb --root-owner-group -Zxz -z9 --build "${unpacked}" "${CPACK_PACKAGE_FILES}"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
