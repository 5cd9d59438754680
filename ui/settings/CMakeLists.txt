jetwright_add_library(ui_settings WIDGETS MOC LINKS jw::settings jw::ui_common)
