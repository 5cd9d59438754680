#pragma once

#include "workers/job/job_control.h"
#include "workers/recipe/recipe_set.h"

// These read the disk.

namespace jetwright {

/// The job's recipes as the user has them now, or as they were stored where a file has gone.
Result<RecipeSet> recipesToResumeWith(const JobRecord& record);

/// Those of the set that are in the job with another text.
QList<Recipe> editedRecipes(const RecipeSet& recipes, const JobRecord& record);

/// Plans from the record's facts and answers, and puts the plan and its recipes in it. Parts that it has
/// already keep their origins. The files of parts that come from the library are checked.
Status planInto(JobRecord& record, const RecipeSet& recipes, const JobServices& services,
                const CancelToken& cancel);

/// The parts' recipes that the user has yet to accept.
QList<Recipe> outsideRecipes(const RecipeSet& recipes, const Plan& plan);

} // namespace jetwright
