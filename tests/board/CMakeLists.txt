jetwright_add_test(probe LINKS jw::profiles jw::lab)
jetwright_add_test(pythons LINKS jw::profiles)
jetwright_add_subfolders()
