jetwright_add_test(caches LINKS jw::job_rig)
