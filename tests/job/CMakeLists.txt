add_subdirectory(rig)
jetwright_add_test(runner LINKS jw::job_rig jw::telemetry)
jetwright_add_test(recovery LINKS jw::job_rig Qt6::Network)
