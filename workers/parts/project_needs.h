#pragma once

#include "workers/recipe/recipe_set.h"

namespace jetwright {

/// Answers gpuPackagesVariable from the metadata of an uploaded project folder, where the user has not. What
/// cannot be read without running the project shows when it is installed. Reads the disk.
Answers withNeedsOfProjects(const RecipeSet& set, Answers answers);

} // namespace jetwright
