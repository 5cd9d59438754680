jetwright_add_library(library LINKS jw::artifact jw::board jw::recipe jw::wheel)
