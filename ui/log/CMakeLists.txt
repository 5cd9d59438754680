jetwright_add_library(ui_log WIDGETS MOC LINKS jw::bundle jw::log jw::ui_common)
