#pragma once

#include "workers/recipe/recipe_set.h"

#include <QStringList>

namespace jetwright {

struct ImportedValues {
    Answers values;
    QStringList notes; ///< Sentences for the user on what was skipped or assumed.
};

inline constexpr qint64 maxImportBytes = 1 << 20;

/// Takes the assignments from shell, a .env file, a Makefile, a Dockerfile or a bazelrc. Nothing is run.
/// Text that has only other lines is an error. `sourceName` is for messages.
Result<ImportedValues> importValues(const QString& text, const QString& sourceName);
Result<ImportedValues> importValuesFromFile(const QString& path);

/// As "pytorch.JW_FROM", this answer holds the key of the Origin that the user has chosen for that part.
inline constexpr QStringView originVariable = u"JW_FROM";

/// `answers` with each NAME=VALUE or PART.NAME=VALUE of `--set` applied. A name close to one of the recipes'
/// is refused with a suggestion, unless it is written +NAME=VALUE; any other name is an extra variable. Paths
/// of uploads are made absolute, and must exist.
Result<Answers> applySettings(const RecipeSet& set, Answers answers, const QStringList& settings);

/// Without the values that must not be stored in the open or shared.
Answers withoutSecrets(const RecipeSet& set, Answers answers);

/// The Python that the answers name, or empty.
QString namedPython(const Answers& answers);

} // namespace jetwright
