#pragma once

#include "workers/settings/settings.h"

namespace jetwright {

void useTheme(ThemeChoice choice);

} // namespace jetwright
