jetwright_add_library(ui_library WIDGETS MOC LINKS jw::library jw::session jw::ui_common)
