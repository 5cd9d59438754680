#pragma once

#include "workers/recipe/recipe.h"

#include <QStringList>

namespace jetwright {

inline constexpr qsizetype maxRecipesInJob = 64;

/// The recipes that were asked for, and all that they may need.
struct RecipeSet {
    QList<Recipe> recipes; ///< Those that were asked for come first.
    QStringList named;     ///< Their ids.

    /// In any letter case. Null if there is none.
    [[nodiscard]] const Recipe* find(const QString& id) const;
    [[nodiscard]] bool declaresSecret(const QString& variable) const;
};

/// Adds what the recipes need under any condition. A need is met by one of `named` or `preferred`, else by
/// the file ID.toml beside a recipe that is not built in, else from the catalogue. Reads the disk.
Result<RecipeSet> gatherRecipes(const QList<Recipe>& named, const QList<Recipe>& preferred = {});

} // namespace jetwright
