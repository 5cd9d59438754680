jetwright_add_test(language WIDGETS LINKS jw::flash jw::profiles jw::recovery jw::settings jw::wizard_driver)
add_dependencies(language_test jetwright)
add_test(NAME translation_tools COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/translation_tools_test.py)
set_tests_properties(translation_tools PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/translations/tools)
