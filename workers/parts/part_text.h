#pragma once

#include "workers/recipe/plan.h"

// Parts in words, for the window and the command line alike.

namespace jetwright {

/// "ready-made download", for a part that came or could come from there.
QString originText(const PlannedPart& part, Origin origin);

/// "about 5 minutes", "about 15 hours".
QString minutesText(qint64 minutes);
qint64 totalMinutes(const Plan& plan);

} // namespace jetwright
