# Runs in CPack, on the installed tree: puts its documents in the form that Debian's policy asks for.

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(documents "${share}/doc/jetwright")
file(RENAME "${documents}/LICENSE" "${documents}/copyright")

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog" "\
jetwright (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Jetwright ${CPACK_PACKAGE_VERSION}. The history of its sources lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n "${documents}/changelog" "${share}/man/man1/jetwright.1" COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${share}/lintian/overrides/jetwright" "\
# That path is in the script that reads a board, which the program carries.
jetwright: uses-dpkg-database-directly *usr/bin/jetwright*
")
# Whatever the umask of the user who builds.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
