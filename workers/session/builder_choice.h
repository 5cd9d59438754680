#pragma once

#include "workers/recipe/recipe_set.h"
#include "workers/record/job_record.h"

// What having a builder changes in a plan. Pure.

namespace jetwright {

/// Only a recipe that downloads its Bazel has this.
inline constexpr QStringView bazelAssetVariable = u"BAZEL_ASSET";

/// The board's facts, with the cores, memory and disk of the machine that builds.
Facts factsForBuilding(const JobRecord& record);

/// The record's answers, and those that follow from its builder.
Answers answersForBuilding(const JobRecord& record, const RecipeSet& recipes);

/// Gives a fresh plan its builder's times and downloads, and notes in the builder what it will hand over.
void fitPlanToBuilder(JobRecord& record, const RecipeSet& recipes);

} // namespace jetwright
