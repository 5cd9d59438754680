jetwright_add_test(keyboard WIDGETS LINKS jw::flash_rig jw::wizard_driver jw_made_up_build util)
jetwright_add_test(perceivable WIDGETS LINKS jw::test_ui jw::ui_graphs jw::ui_log jw::ui_serial)
