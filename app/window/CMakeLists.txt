jetwright_add_library(app_window WIDGETS LINKS jw::settings jw::ui_window)
