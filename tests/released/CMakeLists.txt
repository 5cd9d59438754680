add_test(NAME released COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/released_test.sh ${PROJECT_BINARY_DIR})
set_tests_properties(released PROPERTIES TIMEOUT 600)
