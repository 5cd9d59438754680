jetwright_add_library(parts LINKS jw::library)
