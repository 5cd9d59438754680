jetwright_add_library(bundle LINKS jw::archive jw::board jw::diagnosis jw::job jw::log)
