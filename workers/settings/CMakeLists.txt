jetwright_add_library(settings LINKS jw::core jw::translations)
