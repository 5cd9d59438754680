#pragma once

#include "workers/core/result.h"

#include <QMap>
#include <QString>

#include <memory>

namespace jetwright {

struct RecipeBody;

/// The values that the user gave, by name, as typed. A name that the recipe lacks is an extra variable.
using Answers = QMap<QString, QString>;

/// A checked recipe; cheap to copy. docs/recipes.md describes the format.
struct Recipe {
    QString id;
    QString title;
    QString summary;
    QString homepage;
    QString triedOn; ///< What it has really run on. May be empty for a user's recipe.
    bool isGoal = false;
    qint64 rank = 0;      ///< Its place among the most wanted, from 1. The others have 0.
    QString path;         ///< Starts with ":/" if it is compiled in.
    bool builtIn = false; ///< It and all that it includes came with the program.
    /// The recipe and its shared files in one text, for restoreRecipe.
    QString storedText;
    std::shared_ptr<const RecipeBody> body;
};

/// From Recipe::storedText, or from the plain text of a recipe that includes only built-in shared files.
/// It reads no file on disk; `path` is for messages.
Result<Recipe> restoreRecipe(const QString& storedText, const QString& path);

/// Whether a file of the user's makes the recipe differ from the stored one. Newer built-in files do not
/// count.
bool wasEditedSince(const Recipe& recipe, const QString& storedText);

/// Reads a recipe file and the shared files that it includes.
Result<Recipe> readRecipe(const QString& path);

} // namespace jetwright
