jetwright_add_library(session MOC LINKS jw::checks jw::diagnosis jw::job jw::log jw::parts jw::ssh)
