jetwright_add_library(ui_forms WIDGETS MOC LINKS jw::ui_common jw::parts jw::record)
