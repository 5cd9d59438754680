#pragma once

#include "workers/recipe/plan.h"

// What the wizard's pages say of a plan as a whole.

namespace jetwright {

bool isGoal(const Plan& plan);
bool compilesAnything(const Plan& plan);
/// Whether any file comes back to this computer.
bool makesFiles(const Plan& plan);

/// "About 5 minutes". Empty if the time of a build is not known.
QString totalTimeText(const Plan& plan);
/// A sentence on where the job installs, and when. Empty if it cannot install.
QString installPlaceText(const Plan& plan);

} // namespace jetwright
