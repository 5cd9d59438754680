jetwright_add_test(library LINKS jw::library jw::session)
jetwright_add_test(library_commands LINKS jw::lab jw::profiles)
add_dependencies(library_commands_test jetwright)
jetwright_add_test(library_window WIDGETS LINKS jw::lab jw::profiles jw::wizard_driver)
