jetwright_add_test(log LINKS jw::bundle jw::lab)
jetwright_add_test(job_progress LINKS jw::log)
