add_library(jw_made_up_build STATIC made_up_build.cpp)
jetwright_configure_target(jw_made_up_build core)
target_link_libraries(jw_made_up_build PUBLIC jw::session)

jetwright_add_test(monitor WIDGETS LINKS jw::ui_monitor jw::job_rig jw::test_ui jw_made_up_build)
jetwright_add_test(main_window WIDGETS LINKS jw::wizard_driver)
