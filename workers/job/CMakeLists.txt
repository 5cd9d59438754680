jetwright_add_library(job MOC LINKS jw::artifact jw::board jw::distcc jw::library jw::proxy jw::recipe jw::ssh)
