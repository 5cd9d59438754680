jetwright_add_test(wizard_setup WIDGETS LINKS Qt6::Network jw::lab jw::profiles jw::wizard_driver)
jetwright_add_test(wizard_build WIDGETS LINKS jw::lab jw::wizard_driver)
jetwright_add_test(wizard_detours WIDGETS LINKS jw::lab jw::profiles jw::wizard_driver)
jetwright_add_test(wizard_goal WIDGETS LINKS jw::lab jw::profiles jw::wizard_driver)
