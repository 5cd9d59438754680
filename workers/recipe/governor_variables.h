#pragma once

#include "workers/recipe/recipe_body.h"

namespace jetwright {

inline constexpr QStringView governorVariable = u"MEMORY_GOVERNOR";
inline constexpr QStringView governorReserveVariable = u"GOVERNOR_RESERVE_MB";

/// The form's fields for the memory governor, in a recipe that has JOBS.
void addGovernorVariables(RecipeBody& body);

/// All cores while the governor is on, else as many as the RAM allows.
qint64 defaultJobs(const RecipeBody& body, const Facts& facts, const Scope& scope);
qint64 defaultGovernorReserveMb(const RecipeBody& body, const Scope& scope);
/// A warning if the governor is off and the jobs are too many for the RAM.
std::optional<Finding> checkJobsFit(const RecipeBody& body, const Facts& facts, const Scope& scope);

} // namespace jetwright
