# Each catalogue is compiled into the program and read as ":/translations/<language>.qm".
find_program(JETWRIGHT_LRELEASE NAMES lrelease lrelease-qt6 lrelease6 NAMES_PER_DIR REQUIRED
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)

file(GLOB catalogues CONFIGURE_DEPENDS jetwright_*.ts)
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE "^.*/jetwright_(.+)\\.ts$" "\\1.qm" name ${catalogue})
    add_custom_command(OUTPUT ${name} DEPENDS ${catalogue} VERBATIM
        COMMAND ${JETWRIGHT_LRELEASE} -silent -nounfinished ${catalogue} -qm ${name})
    list(APPEND compiled ${name})
    string(APPEND entries "<file>${name}</file>\n")
endforeach()
file(CONFIGURE OUTPUT translations.qrc @ONLY
    CONTENT "<RCC><qresource prefix=\"/translations\">\n@entries@</qresource></RCC>\n")
add_custom_command(OUTPUT qrc_translations.cpp DEPENDS ${compiled} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc
    COMMAND Qt6::rcc --no-compress --name translations translations.qrc --output qrc_translations.cpp VERBATIM)

add_library(jw_translations STATIC qrc_translations.cpp)
add_library(jw::translations ALIAS jw_translations)
target_link_libraries(jw_translations PRIVATE Qt6::Core)
# Nothing refers to the generated code, so the linker has to be told to keep it.
target_link_options(jw_translations INTERFACE LINKER:--undefined=_Z27qInitResources_translationsv)
set_target_properties(jw_translations PROPERTIES POSITION_INDEPENDENT_CODE ON)
