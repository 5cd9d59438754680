#include "workers/recipe/catalogue.h"

#include "workers/core/files.h"
#include "workers/core/paths.h"
#include "workers/core/sha256.h"
#include "workers/core/text.h"
#include "workers/recipe/tr.h"
#include "workers/toml/toml_reader.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace jetwright {

namespace {

/// Paths by file name without its suffix. The user's file hides a built-in one even if it is faulty.
QMap<QString, QString> recipeFiles()
{
    QMap<QString, QString> paths;
    for (const QString& folder : {builtInRecipeFolder(), userRecipeFolder()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.toml"_s}, QDir::Files)) {
            paths[file.completeBaseName()] = file.filePath();
        }
    }
    return paths;
}

QString approvalPath(const Recipe& recipe)
{
    return configFolder() + u"/approved-recipes/%1.json"_s.arg(Sha256::of(recipe.storedText.toUtf8()));
}

} // namespace

QString builtInRecipeFolder()
{
    return u":/recipes"_s;
}

QString userRecipeFolder()
{
    return configFolder() + u"/recipes"_s;
}

Catalogue loadCatalogue()
{
    Catalogue catalogue;
    QMap<QString, Recipe> byId;
    for (const QString& path : recipeFiles()) {
        const Result<Recipe> recipe = readRecipe(path);
        if (!recipe) {
            catalogue.problems += recipe.error();
        } else if (!byId.contains(recipe->id) || byId[recipe->id].path.startsWith(u":/")) {
            byId[recipe->id] = *recipe;
        } else if (!path.startsWith(u":/")) {
            catalogue.problems += Error{
                Cause::Conflict,
                Tr::tr("%1 and %2 both have the id \"%3\".").arg(byId[recipe->id].path, path, recipe->id),
                Tr::tr("The first is used. Give the second another id.")};
        }
    }
    catalogue.recipes = byId.values();
    std::ranges::stable_sort(catalogue.recipes, {}, [](const Recipe& recipe) {
        return std::tuple(!recipe.isGoal, recipe.rank <= 0, recipe.rank);
    });
    return catalogue;
}

Result<Recipe> findRecipe(const QString& idOrPath)
{
    if (idOrPath.contains(u'/') || idOrPath.endsWith(u".toml", Qt::CaseInsensitive)) {
        return readRecipe(QFileInfo(idOrPath).absoluteFilePath());
    }
    Result<Recipe> recipe = findRecipeById(idOrPath.trimmed());
    const bool isOtherFile = !recipe && !recipeFiles().contains(idOrPath) && QFileInfo(idOrPath).isFile();
    return isOtherFile ? readRecipe(QFileInfo(idOrPath).absoluteFilePath()) : recipe;
}

Result<Recipe> findRecipeById(const QString& id)
{
    const QMap<QString, QString> files = recipeFiles();
    // Only a file of the user's can have another id than its name, so only then must all be read.
    if (files.contains(id) &&
        std::ranges::all_of(files, [](const QString& path) { return path.startsWith(u":/"); })) {
        return readRecipe(files[id]);
    }
    const Catalogue catalogue = loadCatalogue();
    QStringList ids;
    for (const Recipe& recipe : catalogue.recipes) {
        if (recipe.id.compare(id, Qt::CaseInsensitive) == 0) {
            return recipe;
        }
        ids += recipe.id;
    }
    if (files.contains(id)) {
        return readRecipe(files[id]);
    }
    Error unknown{Cause::BadInput, Tr::tr("There is no recipe \"%1\".").arg(withoutControls(id)),
                  suggestionFor(id, ids)};
    for (const Error& problem : catalogue.problems) {
        unknown.nextStep += u'\n' + Tr::tr("This file was refused: %1").arg(problem.message);
    }
    return unknown;
}

bool needsApproval(const Recipe& recipe)
{
    return !recipe.builtIn && !QFileInfo::exists(approvalPath(recipe));
}

Status approveRecipe(const Recipe& recipe)
{
    return writeVersionedJson(approvalPath(recipe), 1, {{u"id"_s, recipe.id}, {u"path"_s, recipe.path}});
}

} // namespace jetwright
