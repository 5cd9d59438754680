add_test(NAME setup COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/setup_test.sh)
add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
set_tests_properties(setup install PROPERTIES TIMEOUT 600)
