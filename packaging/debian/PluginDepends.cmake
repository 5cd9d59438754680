# Runs in CPack. Qt loads its plugins at run time, where dpkg-shlibdeps cannot see them, and each release
# spreads them over other packages. So dpkg is asked which packages hold them here.

set(plugins platforms/libqxcb.so platforms/libqoffscreen.so imageformats/libqsvg.so iconengines/libqsvgicon.so
    tls/libqopensslbackend.so)
set(owners "")
foreach(plugin IN LISTS plugins)
    file(REAL_PATH "${CPACK_JETWRIGHT_QT_PLUGINS}/${plugin}" path)
    execute_process(COMMAND dpkg-query --search "${path}" OUTPUT_VARIABLE found ERROR_QUIET)
    if(NOT found MATCHES "^([a-z0-9.+-]+):")
        message(FATAL_ERROR "No installed package holds ${path}. A .deb has to be built with the system's Qt.")
    endif()
    list(APPEND owners ${CMAKE_MATCH_1})
endforeach()
list(REMOVE_DUPLICATES owners)
# dpkg-shlibdeps names the libraries already, and with their versions.
list(FILTER owners EXCLUDE REGEX "^libqt6(gui|network|svg)6")
list(JOIN owners ", " owners)
if(owners)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${owners}")
endif()
