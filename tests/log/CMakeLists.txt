jetwright_add_test(log LINKS jw::lab jw::log)
jetwright_add_test(job_progress LINKS jw::log)
