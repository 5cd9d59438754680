#pragma once

#include "workers/library/library.h"
#include "workers/recipe/recipe.h"

// A library entry's files take the place of a build, and the recipe's own install stages follow.

namespace jetwright {

/// Fails if the entry's files are not enough for the recipe's install stages. With `mustInstall` also if
/// there is nothing to do with them.
Status checkInstallable(const LibraryEntry& entry, const Recipe& recipe, bool mustInstall = true);

/// The plan's stages that install and check, up to the first that cannot do without the build's folder.
QList<PlannedStage> installStagesWithoutBuild(const Plan& plan, const Recipe& recipe);

/// The recipe's blockers, less those about values that only a build reads, such as a source to upload.
QList<Finding> blockersOfInstall(const Plan& build, const QList<PlannedStage>& stages, const Answers& given);

/// Adds the entry's files as uploads, and a stage that checks them and puts them where the build left them.
void addLibraryStage(Plan& plan, const Library& library, const LibraryEntry& entry);

} // namespace jetwright
