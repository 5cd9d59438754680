#pragma once

#include "workers/recipe/recipe.h"

#include <QList>

namespace jetwright {

struct Catalogue {
    QList<Recipe> recipes; ///< Goals first, then by rank, then by id.
    QList<Error> problems; ///< One for each file that was refused; show them beside the list.
};

QString builtInRecipeFolder();
/// Where the user's own recipes go.
QString userRecipeFolder();

/// The built-in recipes, added to or replaced by the user's. Reads the disk.
Catalogue loadCatalogue();

/// By id, or by the path of a file. A misspelt id gets a suggestion.
Result<Recipe> findRecipe(const QString& idOrPath);
/// From the catalogue alone.
Result<Recipe> findRecipeById(const QString& id);

/// Whether the user has yet to see and accept this recipe's commands. Any change to its text asks again.
bool needsApproval(const Recipe& recipe);
Status approveRecipe(const Recipe& recipe);

} // namespace jetwright
