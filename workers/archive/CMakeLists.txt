jetwright_add_library(archive LINKS jw::connection)
add_dependencies(jw_archive jetwright-archive)

# Relative to the program, so that an installed tree can be moved.
file(RELATIVE_PATH private_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/jetwright)
set_source_files_properties(zip.cpp PROPERTIES COMPILE_DEFINITIONS "JETWRIGHT_PRIVATE_PROGRAMS=\"${private_programs}\"")
