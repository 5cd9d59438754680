jetwright_add_test(distcc_request LINKS jw::distcc)
jetwright_add_test(helped_build WIDGETS LINKS jw::checks jw::job_rig jw::wizard_driver)
add_dependencies(helped_build_test jetwright)
