#pragma once

#include "workers/library/library.h"
#include "workers/recipe/recipe.h"

namespace jetwright {

struct LibraryMatch {
    LibraryEntry entry;
    bool recipeChanged = false; ///< It came from another release's version of a built-in recipe.
};

/// Whether a value of this variable can change what the build makes.
bool affectsResult(const Recipe& recipe, const QString& name);

/// Whether the answers name a Python interpreter.
bool namesPython(const Answers& answers);

/// The first sound entry that this build would make again: of the same recipe, with the same values where
/// they affect the result, and fit for the board. Reads the dates of uploads.
std::optional<LibraryMatch> findMatch(const QList<LibraryEntry>& entries, const Recipe& recipe,
                                      const Facts& board, const Answers& answers);

} // namespace jetwright
